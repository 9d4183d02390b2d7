#include "core/piety/ledger/knowledge.h"

#include <numeric>

namespace yendor::piety {
namespace {

bool identical(const State& a, const State& b)
{
    if (a.luck != b.luck || a.record != b.record || a.piety != b.piety || a.luckItem != b.luckItem
        || a.timeout != b.timeout) {
        return false;
    }
    State same = b;
    same.lastExact = a.lastExact; // joining the two keeps what they have in common of it
    return a == same;
}

/// They agree in all that a range cannot hold.
bool sameSetting(const State& a, const State& b)
{
    return a.version == b.version && a.convertedFrom == b.convertedFrom && a.leaderDead == b.leaderDead
           && a.alignment == b.alignment && a.place == b.place && a.luckItem == b.luckItem && a.crowned == b.crowned
           && a.demigod == b.demigod && a.restingLuck == b.restingLuck && a.grace == b.grace;
}

/// They would meet the next offering or prayer in the same way.
bool sameDebts(const State& a, const State& b)
{
    const auto sameSign = [](Range x, Range y) {
        return (x.least < 0) == (y.least < 0) && (x.most < 0) == (y.most < 0);
    };
    return a.timeout == b.timeout && sameSetting(a, b) && sameSign(a.piety, b.piety) && sameSign(-a.anger, -b.anger)
           && sameSign(a.record, b.record) && sameSign(a.totalLuck(), b.totalLuck());
}

/// How a world stands towards a safe prayer by each measure, at its worst and at its best. The scale is rough: 1 is
/// about as much as a point of luck, which takes 600 turns to mend.
struct Footprint {
    explicit Footprint(const State& state)
    {
        const auto measure = [](Range value, auto scale) { return std::pair{scale(value.least), scale(value.most)}; };
        const auto depth = [](qint64 debt, qint64 unit) {
            return 2 + static_cast<double>(std::min(debt, 10 * unit)) / static_cast<double>(unit);
        };
        spans = {
            measure(state.totalLuck(), [](qint64 luck) { return static_cast<double>(luck < 0 ? luck - 1 : luck); }),
            measure(state.record,
                    [&](qint64 record) {
                        return record < 0 ? -depth(-record, 20) : -2.0 / static_cast<double>(4 + record);
                    }),
            measure(-state.anger, [&](qint64 calm) { return calm < 0 ? -2 * depth(-calm, 1) : 0; }),
            measure(state.piety,
                    [&](qint64 piety) { return piety < 0 ? -2 * depth(-piety, 1000) : depth(piety, 10'000); })};
    }

    /// How much wider it would be if it held the other too.
    [[nodiscard]] double growthToHold(const Footprint& other) const
    {
        return std::transform_reduce(
            spans.begin(), spans.end(), other.spans.begin(), 0.0, std::plus(), [](auto own, auto held) {
                return std::max(0.0, own.first - held.first) + std::max(0.0, held.second - own.second);
            });
    }

    std::array<std::pair<double, double>, 4> spans;
};

/// Two timeouts that differ lose their odds, until the longer may have run out. It is on the scale of a Footprint.
double costOfJoining(const Timeout& a, const Timeout& b)
{
    constexpr qint64 longestGame = 60'000;
    return a == b ? 0 : 4 + static_cast<double>(std::min((a.bounds() | b.bounds()).most, longestGame)) / 600;
}

/// `kept` is in rising order.
void keepOnly(const std::vector<std::size_t>& kept, std::vector<World>& worlds)
{
    for (std::size_t index = 0; index < kept.size(); ++index) {
        if (kept[index] != index) {
            worlds[index] = std::move(worlds[kept[index]]);
        }
    }
    worlds.resize(kept.size());
}

/// Shortens a long list. There are no odds within a joined world's ranges, so each of the least likely worlds is joined
/// to the one with which the least weight is widened the least.
void joinUnlikely(std::vector<World>& worlds, Odds& odds)
{
    constexpr std::size_t most = 24;
    constexpr double slightCost = 0.05;
    if (worlds.size() <= most) {
        return;
    }
    std::vector<Odds::Share> shares = odds.shares(worlds.size());
    std::vector<Footprint> footprints;
    std::ranges::transform(worlds, std::back_inserter(footprints),
                           [](const World& world) { return Footprint(world.state); });
    const auto costOf = [&](std::size_t a, std::size_t b) {
        const double timeout = costOfJoining(worlds[a].state.timeout, worlds[b].state.timeout);
        return shares[a].weight * (footprints[a].growthToHold(footprints[b]) + timeout)
               + shares[b].weight * (footprints[b].growthToHold(footprints[a]) + timeout);
    };

    std::vector<std::size_t> kept(worlds.size());
    std::iota(kept.begin(), kept.end(), 0);
    std::vector<std::size_t> homes = kept;
    std::vector<std::size_t> unlikeliestFirst = kept;
    std::ranges::stable_sort(unlikeliestFirst, {}, [&](std::size_t index) { return shares[index].weight; });
    for (auto next = unlikeliestFirst.begin(); next != unlikeliestFirst.end() && kept.size() > most; ++next) {
        std::size_t best = *next;
        double leastCost = std::numeric_limits<double>::max();
        for (const std::size_t other : kept) {
            if (other != *next && sameSetting(worlds[*next].state, worlds[other].state)) {
                const double cost = costOf(*next, other);
                best = cost < leastCost ? other : best;
                leastCost = std::min(leastCost, cost);
            }
        }
        // An unlikely world's only match may be a likely one, which is left alone while there is room.
        if (best != *next && (leastCost < slightCost || kept.size() > 2 * most)) {
            worlds[best].state = std::move(worlds[best].state) | worlds[*next].state;
            footprints[best] = Footprint(worlds[best].state);
            shares[best].weight += shares[*next].weight;
            std::ranges::replace(homes, *next, best);
            std::erase(kept, *next);
        }
    }
    std::vector<std::size_t> numbers;
    std::ranges::transform(homes, std::back_inserter(numbers), [&](std::size_t home) {
        return static_cast<std::size_t>(std::ranges::lower_bound(kept, home) - kept.begin());
    });
    keepOnly(kept, worlds);
    odds.renumber(numbers);
}

} // namespace

Knowledge::Knowledge(std::vector<World> worlds)
    : m_worlds(std::move(worlds)), m_odds(0, m_worlds.size())
{
    Q_ASSERT(!m_worlds.empty());
    simplify();
}

State Knowledge::summary() const
{
    if (m_worlds.size() == 1) {
        return m_worlds.front().state;
    }
    const std::vector<Odds::Share> shares = m_odds.shares(m_worlds.size());
    const auto likeliest = std::ranges::max_element(shares, {}, &Odds::Share::weight) - shares.begin();
    State all = m_worlds[static_cast<std::size_t>(likeliest)].state;
    for (const World& world : m_worlds) {
        all = std::move(all) | world.state;
        if (world.state.alignment != all.alignment) {
            all.supposed.set(Unknown::Alignment);
        }
    }
    return all;
}

Place Knowledge::place() const
{
    const auto isOff = [](const World& world) { return world.state.place.altar == Altar::None; };
    const auto onAltar = std::ranges::find_if_not(m_worlds, isOff);
    Place place = (onAltar == m_worlds.end() ? m_worlds.front() : *onAltar).state.place;
    place.mayHaveLeft = onAltar != m_worlds.end() && std::ranges::any_of(m_worlds, isOff);
    place.unnamed = std::ranges::any_of(
        m_worlds, [&](const World& world) { return !isOff(world) && world.state.place.altar != place.altar; });
    place.own = place.unnamed && std::ranges::none_of(m_worlds, &State::onForeignAltar, &World::state);
    place.unnamed = place.unnamed && !place.own;
    place.altar = place.unnamed ? Place().altar : place.altar;
    const auto isBelow = [](const World& world) { return world.state.place.gehennom; };
    place.gehennom = std::ranges::all_of(m_worlds, isBelow);
    place.mayBeGehennom = !place.gehennom && std::ranges::any_of(m_worlds, isBelow);
    return place;
}

Chance Knowledge::chance(const std::function<Chance(const State&)>& within) const
{
    std::vector<Chance> chances;
    chances.reserve(m_worlds.size());
    for (const World& world : m_worlds) {
        chances.push_back(within(world.state));
    }
    return chance(chances);
}

Knowledge Knowledge::changed(const std::function<void(State&)>& change) const
{
    Knowledge after = *this;
    for (World& world : after.m_worlds) {
        change(world.state);
    }
    after.simplify();
    return after;
}

template <typename Alike>
void Knowledge::join(Alike alike)
{
    std::vector<std::size_t> kept;
    std::vector<std::size_t> numbers(m_worlds.size());
    for (std::size_t next = 0; next < m_worlds.size(); ++next) {
        const auto twin = std::ranges::find_if(kept, [&](std::size_t each) { return alike(each, next); });
        numbers[next] = static_cast<std::size_t>(twin - kept.begin());
        if (twin == kept.end()) {
            kept.push_back(next);
        } else {
            m_worlds[*twin].state = std::move(m_worlds[*twin].state) | m_worlds[next].state;
        }
    }
    if (kept.size() < m_worlds.size()) {
        keepOnly(kept, m_worlds);
        m_odds.renumber(numbers);
    }
}

void Knowledge::simplify()
{
    constexpr std::size_t mostCases = 48;
    const auto state = [this](std::size_t index) -> const State& { return m_worlds[index].state; };

    join([&](std::size_t a, std::size_t b) { return identical(state(a), state(b)); });
    if (m_worlds.size() > 1) {
        const std::vector<Odds::Share> shares = m_odds.shares(m_worlds.size());
        join([&](std::size_t a, std::size_t b) {
            return shares[a].casesHash == shares[b].casesHash && sameDebts(state(a), state(b));
        });
    }
    joinUnlikely(m_worlds, m_odds);
    m_odds.limitCases(mostCases);
    if (m_odds.caseCount() == 1) {
        m_estimates.reset();
    }
}

void Transition::add(std::size_t world, std::span<const Outcome> outcomes)
{
    m_ways[world] = either(std::move(m_ways[world]), keepFitting(outcomes, 0));
}

Knowledge Transition::result() &&
{
    Knowledge after;
    after.m_worlds = std::move(m_worlds);
    after.m_odds = m_before->m_odds.followedBy(m_ways);

    after.m_estimates = m_before->m_estimates | m_estimates;
    after.simplify();
    return after;
}

/// `branch` holds the outcomes that agree on their first `depth` forks, those that take the next fork first.
Odds Transition::keepFitting(std::span<const Outcome> branch, qsizetype depth)
{
    if (branch.size() == 1) {
        const Outcome& outcome = branch.front();
        if (!outcome.fits) {
            return {};
        }
        // Many ways lead to the same state, and the odds are much smaller if it has one number.
        const auto twin =
            std::ranges::find_if(m_worlds, [&](const World& world) { return identical(world.state, outcome.state); });
        const auto number = static_cast<std::size_t>(twin - m_worlds.begin());
        if (twin == m_worlds.end()) {
            m_worlds.push_back({outcome.state});
        } else {
            twin->state = std::move(twin->state) | outcome.state;
        }
        m_estimates |= outcome.estimates;
        return {number, 1, outcome.likelihood};
    }
    const auto split = std::ranges::find_if(branch, [&](const Outcome& each) { return !each.forks[depth].taken; });
    const Odds yes = keepFitting({branch.begin(), split}, depth + 1);
    const Odds no = keepFitting({split, branch.end()}, depth + 1);
    if (yes.isEmpty() && no.isEmpty()) {
        return {};
    }
    const Chance fork = branch.front().forks[depth].chance;
    Odds odds;
    odds.add(yes, fork.least);
    if (fork.most > fork.least) {
        odds.add(either(yes, no), fork.most - fork.least);
    }
    odds.add(no, 1 - fork.most);
    return odds;
}

} // namespace yendor::piety
