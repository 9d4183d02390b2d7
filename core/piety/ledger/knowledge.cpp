#include "core/piety/ledger/knowledge.h"

namespace yendor::piety {
namespace {

bool identical(const State& a, const State& b)
{
    return a.piety == b.piety && a.luck == b.luck && a == b; // what differs most often goes first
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
    : m_worlds(std::move(worlds))
{
    Q_ASSERT(!m_worlds.empty());
    constexpr std::size_t few = 6;
    constexpr std::size_t many = 20;
    if (hasOdds()) {
        join<identical>();
    }
    if (m_worlds.size() > few || !hasOdds()) {
        join<sameDebts>();
    }
    if (m_worlds.size() > many) {
        join<sameSetting>();
    }

    double total = 0;
    for (const World& world : m_worlds) {
        total += world.weight.most;
    }
    const bool odds = hasOdds() && total > 0;
    for (World& world : m_worlds) {
        world.weight = m_worlds.size() == 1 ? Chance::exactly(1)
                       : odds               ? Chance::exactly(world.weight.most / total)
                                            : Chance::unknown();
    }
}

State Knowledge::summary() const
{
    State all = std::ranges::max_element(m_worlds, {}, [](const World& world) { return world.weight.most; })->state;
    if (m_worlds.size() > 1) {
        for (const World& world : m_worlds) {
            all = std::move(all) | world.state;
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

Chance Knowledge::chance(const std::vector<Chance>& within) const
{
    Chance mean;
    Chance bounds = within.front();
    for (std::size_t index = 0; index < m_worlds.size(); ++index) {
        const Chance share = m_worlds[index].weight * within[index];
        mean = {mean.least + share.least, mean.most + share.most};
        bounds = bounds | within[index];
    }
    if (!hasOdds()) {
        return bounds;
    }
    return {std::clamp(mean.least, bounds.least, bounds.most), std::clamp(mean.most, bounds.least, bounds.most)};
}

Knowledge Knowledge::changed(const std::function<void(State&)>& change) const
{
    std::vector<World> worlds = m_worlds;
    for (World& world : worlds) {
        change(world.state);
    }
    return Knowledge(std::move(worlds));
}

bool Knowledge::hasOdds() const
{
    return std::ranges::all_of(m_worlds, [](const World& world) { return world.weight.least == world.weight.most; });
}

template <Knowledge::Likeness alike>
void Knowledge::join()
{
    auto kept = m_worlds.begin();
    for (auto next = m_worlds.begin(); next != m_worlds.end(); ++next) {
        const auto twin =
            std::find_if(m_worlds.begin(), kept, [&](const World& each) { return alike(each.state, next->state); });
        if (twin == kept) {
            if (kept != next) {
                *kept = std::move(*next);
            }
            ++kept;
        } else {
            twin->state = std::move(twin->state) | next->state;
            twin->weight = {twin->weight.least + next->weight.least, twin->weight.most + next->weight.most};
        }
    }
    m_worlds.erase(kept, m_worlds.end());
}

} // namespace yendor::piety
