#include "core/piety/ledger/knowledge.h"

namespace yendor::piety {
namespace {

bool identical(const State& a, const State& b)
{
    // What differs most often goes first.
    return a.luck == b.luck && a.record == b.record && a.piety == b.piety && a.luckItem == b.luckItem && a == b;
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

} // namespace

Knowledge::Knowledge(std::vector<World> worlds)
    : m_worlds(std::move(worlds)), m_odds(0, static_cast<int>(m_worlds.size()))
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
    std::vector<int> numbers(m_worlds.size());
    for (std::size_t next = 0; next < m_worlds.size(); ++next) {
        const auto twin = std::ranges::find_if(kept, [&](std::size_t each) { return alike(each, next); });
        numbers[next] = static_cast<int>(twin - kept.begin());
        if (twin == kept.end()) {
            kept.push_back(next);
        } else {
            m_worlds[*twin].state = std::move(m_worlds[*twin].state) | m_worlds[next].state;
        }
    }
    for (std::size_t index = 0; index < kept.size(); ++index) {
        if (kept[index] != index) {
            m_worlds[index] = std::move(m_worlds[kept[index]]);
        }
    }
    m_worlds.resize(kept.size());
    m_odds.renumber(numbers);
}

void Knowledge::simplify()
{
    constexpr std::size_t few = 12;
    constexpr std::size_t many = 24;
    constexpr std::size_t mostCases = 32;
    const auto state = [this](std::size_t index) -> const State& { return m_worlds[index].state; };
    // A likely world keeps its own odds, which would be lost in the wider ranges of a joined one.
    const auto joinUnlikely = [&](std::size_t limit, bool (*alike)(const State&, const State&)) {
        if (m_worlds.size() > limit) {
            const std::vector<Odds::Share> shares = m_odds.shares(m_worlds.size());
            std::vector<Odds::Share> ranked = shares;
            std::ranges::sort(ranked, std::greater(), &Odds::Share::weight);
            const double likely = ranked[limit / 2].weight;
            join([&](std::size_t a, std::size_t b) {
                return shares[a].weight <= likely && shares[b].weight <= likely && alike(state(a), state(b));
            });
        }
    };

    join([&](std::size_t a, std::size_t b) { return identical(state(a), state(b)); });
    if (m_worlds.size() > 1) {
        const std::vector<Odds::Share> shares = m_odds.shares(m_worlds.size());
        join([&](std::size_t a, std::size_t b) {
            return shares[a].casesHash == shares[b].casesHash && sameDebts(state(a), state(b));
        });
    }
    joinUnlikely(few, sameDebts);
    joinUnlikely(many, sameSetting);
    m_odds.limitCases(mostCases);
    if (m_odds.caseCount() == 1) {
        m_estimates.reset();
    }
}

void Transition::add(std::size_t world, std::span<const Outcome> outcomes)
{
    m_ways[world] = either(m_ways[world], keepFitting(outcomes, 0));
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
        m_worlds.push_back({outcome.state});
        m_estimates |= outcome.estimates;
        return {static_cast<int>(m_worlds.size()) - 1, 1, outcome.likelihood};
    }
    const auto split = std::ranges::find_if(branch, [&](const Outcome& each) { return !each.forks[depth].taken; });
    const Odds yes = keepFitting({branch.begin(), split}, depth + 1);
    const Odds no = keepFitting({split, branch.end()}, depth + 1);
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
