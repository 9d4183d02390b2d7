#include "core/staff/chargereach.h"

#include <map>
#include <queue>

namespace yendor::staff {
namespace {

/// A set of whole numbers, kept as disjoint ranges.
class RangeSet
{
public:
    /// Returns the parts that were not yet in the set.
    std::vector<Range> insert(Range range)
    {
        std::vector<Range> added;
        Range merged = range;
        qint64 next = range.least;
        auto part = m_leastByMost.lower_bound(range.least - 1);
        while (part != m_leastByMost.end() && part->second <= range.most + 1) {
            const Range known{part->second, part->first};
            if (next < known.least) {
                added.push_back({next, known.least - 1});
            }
            next = known.most + 1;
            merged = merged | known;
            part = m_leastByMost.erase(part);
        }
        if (next <= range.most) {
            added.push_back({next, range.most});
        }
        m_leastByMost.emplace(merged.most, merged.least);
        return added;
    }

private:
    std::map<qint64, qint64> m_leastByMost;
};

/// The staff and the energies that the hero can have with it, on the turn of an apply.
struct Moment {
    int stored = 0;
    int untilTick = 1;
    Range energy{};

    /// The fullest staff is searched first, which soon finds a goal that can be reached.
    friend bool operator<(const Moment& a, const Moment& b) { return a.stored < b.stored; }
};

class ReachSearch
{
public:
    ReachSearch(const ChargeProblem& problem, int applyAt)
        : m_problem(problem),
          m_regeneration(problem.regeneration),
          m_ready(problem.readyAt(applyAt)),
          m_rich(problem.richAt(applyAt)),
          m_mostStored(problem.stored)
    {
        wait({problem.stored, problem.firstUntilTick(), Range::exactly(problem.energy)}, problem.firstQuietTurns());
        while (!m_open.empty() && m_mostStored < problem.goal) {
            const Moment moment = m_open.top();
            m_open.pop();
            apply(moment);
        }
    }

    [[nodiscard]] int mostStored() const { return m_mostStored; }
    [[nodiscard]] bool wasHeldBack() const { return m_heldBack; }

private:
    /// More energy than a rich hero's staff can draw before its charge starts to repeat itself: it is held back at
    /// no more than 150 levels, and takes in at most 300 after each. All that a hero higher still can do is come
    /// down through the levels below, so those stand for them.
    static constexpr qint64 ample = 50'000;

    [[nodiscard]] Range regenerated(Range energy, Range ticks) const
    {
        return (energy + m_regeneration.gain(ticks)).clamped(0, m_problem.maxEnergy);
    }

    [[nodiscard]] Range ticksIn(qint64 turns, int untilTick) const
    {
        return Range::exactly(m_regeneration.ticksIn(turns, untilTick));
    }

    /// Queues an apply, with any leak already taken.
    void open(int stored, int untilTick, Range energy)
    {
        if (!energy.isEmpty()) {
            energy.most = std::max(energy.least, std::min(energy.most, m_rich + 2 * ample));
            for (const Range part : m_seen[{stored, untilTick}].insert(energy)) {
                m_open.push({stored, untilTick, part});
            }
        }
    }

    void apply(const Moment& moment)
    {
        const auto absorb = [&](Range energy) {
            const int absorbed = m_problem.staff.absorbed(energy.least);
            if (moment.stored + absorbed > capacity) {
                m_heldBack = true;
                return;
            }
            m_mostStored = std::max(m_mostStored, moment.stored + absorbed);
            if (const auto next = spentDown({moment.stored + absorbed, moment.untilTick, energy - absorbed})) {
                wait(*next, m_problem.quietTurns());
            }
        };
        for (qint64 energy = moment.energy.least; energy <= std::min(moment.energy.most, m_rich - 1); ++energy) {
            absorb(Range::exactly(energy));
        }
        if (const Range rich = moment.energy & Range::atLeast(m_rich); !rich.isEmpty()) {
            absorb(rich);
        }
    }

    /// Finds every way in which the hero can next have enough energy to apply.
    void wait(const Moment& from, int quietTurns)
    {
        const Range ticks = ticksIn(1, from.untilTick);
        const Range energy = regenerated(from.energy, ticks);
        if (const Range ready = energy & Range::atLeast(m_ready); !ready.isEmpty()) {
            becomeReady(from, quietTurns, Range::exactly(1), ready);
        }

        const Range low = energy & Range::atMost(m_ready - 1);
        if (low.isEmpty() || m_ready > m_problem.maxEnergy) {
            return;
        }
        const int gain = m_regeneration.mostGain;
        const auto turnOf = [&](qint64 earlierTicks) {
            return from.untilTick + (ticks.least + earlierTicks) * m_regeneration.period;
        };
        for (qint64 landing = m_ready; landing < m_ready + gain; ++landing) {
            const Range turns{turnOf((landing - low.most - 1) / gain), turnOf(m_ready - 1 - low.least)};
            becomeReady(from, quietTurns, turns, Range::exactly(landing).clamped(0, m_problem.maxEnergy));
        }
    }

    /// The hero first has enough energy on one of `turns`, which are whole periods apart.
    void becomeReady(const Moment& from, int quietTurns, Range turns, Range energy)
    {
        const int afterLeak = m_problem.staff.afterLeak(from.stored);
        const int untilTick = m_regeneration.untilTickAfter(turns.least, from.untilTick);
        if (turns.most > quietTurns) {
            open(afterLeak, untilTick, energy);
        }
        if (turns.least > quietTurns) {
            return;
        }
        const auto overflowsAt = m_problem.staff.energyToOverflow(from.stored);
        open(from.stored, untilTick, overflowsAt ? energy & Range::atMost(*overflowsAt - 1) : energy);

        // Energy only rises as the hero waits, so an apply that is held back stays so until a leak makes room.
        if (overflowsAt && energy.most >= *overflowsAt) {
            m_heldBack = true;
            const Range ticksSoFar = ticksIn(turns.least, from.untilTick)
                                     | ticksIn(std::min<qint64>(turns.most, quietTurns), from.untilTick);
            open(afterLeak, m_regeneration.untilTickAfter(quietTurns + 1, from.untilTick),
                 regenerated(energy & Range::atLeast(*overflowsAt),
                             ticksIn(quietTurns + 1, from.untilTick) - ticksSoFar));
        }
    }

    /// Follows a hero with vast energy until the unluckiest has a merely ample amount, skipping whole laps of the
    /// staff's cycle. Nothing if that never happens.
    std::optional<Moment> spentDown(Moment moment)
    {
        std::map<std::pair<int, int>, Range> changeBy;
        Range change = Range::exactly(0);
        while (moment.energy.least > m_rich + ample && m_mostStored < m_problem.goal) {
            const auto next = nextRichApply(m_problem, moment.stored);
            m_heldBack = m_heldBack || !next || next->turns > 1;
            if (!next) {
                return std::nullopt;
            }
            const Range ticks = ticksIn(next->turns, moment.untilTick);
            moment = {next->stored, m_regeneration.untilTickAfter(next->turns, moment.untilTick),
                      regenerated(moment.energy, ticks) - m_problem.staff.cap()};
            change = change + m_regeneration.gain(ticks) - m_problem.staff.cap();
            m_mostStored = std::max(m_mostStored, moment.stored);

            if (const auto [earlier, isNew] = changeBy.try_emplace({moment.stored, moment.untilTick}, change); !isNew) {
                const qint64 greatestFall = earlier->second.least - change.least;
                const qint64 leastFall = std::max<qint64>(0, earlier->second.most - change.most);
                if (greatestFall <= 0) {
                    return std::nullopt;
                }
                const qint64 laps = std::max<qint64>(0, moment.energy.least - m_rich - ample) / greatestFall;
                moment.energy = moment.energy - Range{laps * leastFall, laps * greatestFall};
                changeBy.clear();
            }
        }
        return moment;
    }

    const ChargeProblem& m_problem;
    Regeneration m_regeneration;
    qint64 m_ready;
    qint64 m_rich;
    int m_mostStored;
    bool m_heldBack = false;
    std::map<std::pair<int, int>, RangeSet> m_seen;
    std::priority_queue<Moment> m_open;
};

} // namespace

Reach reachOf(const ChargeProblem& problem, int applyAt)
{
    const ReachSearch search(problem, applyAt);
    const Obstacle obstacle = search.mostStored() >= problem.goal              ? Obstacle::None
                              : problem.goal > capacity                        ? Obstacle::AboveCapacity
                              : problem.staff.absorbed(problem.maxEnergy) == 0 ? Obstacle::NoAbsorption
                              : applyAt > problem.maxEnergy                    ? Obstacle::AboveMaxEnergy
                              : search.wasHeldBack()                           ? Obstacle::Overflow
                              : problem.regeneration.isStopped()               ? Obstacle::NoRegeneration
                                                                               : Obstacle::Leaks;
    return {.obstacle = obstacle, .mostStored = search.mostStored()};
}

} // namespace yendor::staff
