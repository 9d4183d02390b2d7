#include "core/piety/outlook.h"
#include "core/piety/tracker.h"

namespace yendor::piety {
namespace {

/// Each milestone may hold tables of odds.
constexpr qsizetype rowsPerMilestone = 32;

/// Every hero that the ledger may have started with.
Knowledge startingKnowledge(const Hero& hero)
{
    std::vector<World> worlds{{hero.state(), Chance::unknown()}};
    const auto suppose = [&](bool unknown, auto member, const auto& values) {
        for (const World& world : unknown ? std::exchange(worlds, {}) : std::vector<World>()) {
            for (const auto value : values) {
                State& state = worlds.emplace_back(world).state;
                state.*member = value;
                hero.setTimeoutOf(state);
            }
        }
    };
    suppose(hero.playsNetHack(), &State::edition, hero.editions.values());
    suppose(hero.unknown.has(Unknown::Alignment), &State::alignment, valuesOf<Alignment>());
    suppose(hero.unknown.has(Unknown::LuckItem), &State::luckItem, valuesOf<LuckItem>());
    suppose(hero.unknown.has(Unknown::Crown), &State::crowned, std::array{false, true});
    suppose(hero.unknown.has(Unknown::Demigod), &State::demigod, std::array{false, true});
    suppose(hero.place.mayHaveLeft, &State::place, std::array{hero.place.stayed(), hero.place.settled(true, false)});
    for (World world : hero.place.mayBeGehennom ? worlds : std::vector<World>()) {
        world.state.place.gehennom = true;
        worlds.push_back(world);
    }
    for (World& world : worlds) {
        if (State& state = world.state;
            state.edition == Edition::NetHack500 && state.role == Role::Archeologist && state.turn.least == 1) {
            state.changeLuck(Range{0, 1}); // for the fedora
        }
    }
    return Knowledge(std::move(worlds));
}

} // namespace

Tracker Replay::trackerBefore(const Ledger& ledger, qsizetype row) const
{
    auto [next, before] = *std::prev(milestones.upper_bound(row));
    for (qsizetype index = next; index < row; ++index) {
        before.follow(ledger.rows[index]);
    }
    return before;
}

Replay replay(const Ledger& ledger, Rules rules)
{
    return Replayer(rules).of(ledger);
}

const Replay& Replayer::of(const Ledger& ledger)
{
    if (m_replay && ledger == m_ledger) {
        return *m_replay;
    }
    rewindFor(ledger);
    auto& [results, tracker, now, milestones] = *m_replay;
    for (qsizetype index = results.size(); index < ledger.rows.size(); ++index, ++m_rowsFollowed) {
        // One stands before the last row too, since that is the row most often replaced.
        if (index % rowsPerMilestone == 0 || index == ledger.rows.size() - 1) {
            if (const auto last = std::prev(milestones.end()); last->first % rowsPerMilestone != 0) {
                milestones.erase(last);
            }
            milestones.insert_or_assign(index, tracker);
        }
        results << tracker.follow(ledger.rows[index]);
    }
    now = tracker.knowledgeOn(ledger.now);
    if (ledger.recalled) {
        now = recalling(now, ledger, *ledger.recalled);
    }
    m_ledger = ledger;
    return *m_replay;
}

void Replayer::rewindFor(const Ledger& ledger)
{
    if (!m_replay || ledger.hero != m_ledger.hero) {
        const Tracker start(startingKnowledge(ledger.hero), m_rules);
        m_replay = Replay{{}, start, start.knowledge(), {{0, start}}};
        return;
    }
    const QList<Row>& before = m_ledger.rows;
    const qsizetype same = ledger.rows.isSharedWith(before)
                               ? before.size()
                               : std::ranges::mismatch(before, ledger.rows).in1 - before.begin();
    if (same < before.size()) {
        auto& milestones = m_replay->milestones;
        milestones.erase(milestones.upper_bound(same), milestones.end());
        m_replay->results.resize(milestones.rbegin()->first);
        m_replay->tracker = milestones.rbegin()->second;
    }
}

} // namespace yendor::piety
