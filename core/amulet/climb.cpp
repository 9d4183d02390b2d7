#include "core/amulet/climb.h"

#include <numeric>

namespace yendor::amulet {
namespace {

/// The chance of standing on each level with each value of the counter, part way through a climb.
class Whereabouts
{
public:
    explicit Whereabouts(int levels)
        : m_levels(levels)
    {
    }

    /// Level 0 is out of Gehennom. `gained` is what the counter has grown by since the start.
    void add(int level, int gained, double chance)
    {
        const std::size_t index = indexOf(level, gained);
        if (index >= m_chances.size()) {
            m_chances.resize(indexOf(0, gained + 1));
        }
        m_chances[index] += chance;
    }

    [[nodiscard]] double at(int level, int gained) const { return m_chances[indexOf(level, gained)]; }
    [[nodiscard]] int counters() const { return static_cast<int>(m_chances.size()) / (m_levels + 1); }
    [[nodiscard]] double total() const { return std::accumulate(m_chances.begin(), m_chances.end(), 0.0); }

    [[nodiscard]] double escaped() const
    {
        double chance = 0;
        for (int gained = 0; gained < counters(); ++gained) {
            chance += at(0, gained);
        }
        return chance;
    }

private:
    [[nodiscard]] std::size_t indexOf(int level, int gained) const
    {
        const int index = gained * (m_levels + 1) + level;
        return static_cast<std::size_t>(index);
    }

    int m_levels;
    std::vector<double> m_chances;
};

/// Where one more attempt takes those who are still in Gehennom.
Whereabouts afterAttempt(const Whereabouts& now, const Climb& climb, Ruleset ruleset)
{
    constexpr double negligible = 1e-19;
    const LevelSpan exposed = forceLevels(climb.levels);
    Whereabouts next(climb.levels);
    for (int gained = 0; gained < now.counters(); ++gained) {
        const ForceOdds force = forceOdds(ruleset, climb.alignment, climb.fading + gained);
        for (int level = 1; level <= climb.levels; ++level) {
            const double chance = now.at(level, gained);
            if (chance < negligible) {
                continue;
            }
            if (level < exposed.least || level > exposed.most) {
                next.add(level - 1, gained, chance);
                continue;
            }
            next.add(level - 1, gained, chance * force.up);
            for (int lost = 0; lost <= worstSetback(climb.alignment); ++lost) {
                const int rolls = forceFades(ruleset.version) ? lost + 2 : 1;
                const double each = chance * force.setback.at(static_cast<std::size_t>(lost)) / rolls;
                for (int roll = 0; roll < rolls; ++roll) {
                    next.add(level + lost, gained + roll, each);
                }
            }
        }
    }
    return next;
}

} // namespace

ForceOdds forceOdds(Ruleset ruleset, Alignment alignment, int fading)
{
    if (!hasForce(ruleset.version)) {
        return {};
    }
    const double acts = 1.0 / (4 + (forceFades(ruleset.version) ? fading : 0));
    const auto worst = static_cast<std::size_t>(worstSetback(alignment));
    const double eachLimit = acts / static_cast<double>(worst + 1);

    // The game rolls a limit, and then the levels lost from 1 to that limit. The spoiler stops at the first roll.
    ForceOdds odds{.up = 1 - acts, .setback = {eachLimit}};
    for (std::size_t limit = 1; limit <= worst; ++limit) {
        const std::size_t least = ruleset.followsSpoiler() ? limit : 1;
        for (std::size_t lost = least; lost <= limit; ++lost) {
            odds.setback.at(lost) += eachLimit / static_cast<double>(limit - least + 1);
        }
    }
    return odds;
}

Distribution attemptsFor(const Climb& climb, Ruleset ruleset)
{
    constexpr double tail = 1e-14;
    Whereabouts now(climb.levels);
    now.add(climb.from, 0, 1);
    std::vector<double> escapes;
    while (now.total() - now.escaped() > tail) {
        now = afterAttempt(now, climb, ruleset);
        escapes.push_back(now.escaped());
    }
    return {1, std::move(escapes)};
}

ClimbVerdict verdictOn(const Climb& climb, Ruleset ruleset)
{
    const Climb unfaded{climb.alignment, climb.levels, climb.from};
    ClimbVerdict verdict{climb, attemptsFor(unfaded, ruleset)};
    if (forceFades(ruleset.version) && climb.fading > 0) {
        verdict.leastMean = attemptsFor(climb, ruleset).mean();
    }
    if (ruleset.hasSpoiler() && worstSetback(climb.alignment) > 1) {
        verdict.oppositeMean = attemptsFor(unfaded, ruleset.opposite()).mean();
    }
    return verdict;
}

} // namespace yendor::amulet
