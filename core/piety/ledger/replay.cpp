#include "core/piety/ledger/tracker.h"
#include "core/piety/rules/rulebook.h"

namespace yendor::piety {
namespace {

/// Each milestone may hold tables of odds.
constexpr qsizetype rowsPerMilestone = 16;
constexpr qsizetype recentRows = 4;

/// Every hero that the ledger may have started with.
Knowledge startingKnowledge(const Hero& hero)
{
    std::vector<World> worlds{{hero.state()}};
    const auto suppose = [&](bool unknown, auto member, const auto& values) {
        for (const World& world : unknown ? std::exchange(worlds, {}) : std::vector<World>()) {
            for (const auto value : values) {
                State& state = worlds.emplace_back(world).state;
                state.*member = value;
                hero.setTimeoutOf(state);
            }
        }
    };
    suppose(!hero.versions.only(), &State::version, hero.versions.values());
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
        if (hero.place.own && world.state.place.altar != Altar::None) {
            world.state.place.altar = altarOf(world.state.alignment);
        }
        if (State& state = world.state;
            state.version == GameVersion::NetHack500 && state.role == Role::Archeologist && state.turn.least == 1) {
            state.changeLuck(Range{0, 1}); // for the fedora
        }
    }
    return Knowledge(std::move(worlds));
}

/// From the ledger's last row to its current turn.
void bringUpToDate(State& state, const Ledger& ledger)
{
    if (const auto since = ledger.recalled) {
        state.roamUntil(ledger.recalledOn.value_or(ledger.now));
        if (ledger.isUntouched()) {
            state.forgetHidden(); // a new game's numbers say nothing of a game under way
        }
        recall(state, since->occasion, since->turns);
        if (since->occasion == TimeoutCause::Start && since->turns == 0 && !ledger.saidTurn()) {
            state.timeout.lower(Range::atLeast(0));
        }
    }
    state.roamInto(ledger.turnHidden ? Range::atLeast(ledger.now) : Range::exactly(ledger.now));
    state.form = ledger.form;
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
    advance(ledger, QDeadlineTimer::Forever);
    return *m_replay;
}

double Replayer::advance(const Ledger& ledger, QDeadlineTimer deadline)
{
    constexpr qsizetype usualRows = 400;
    if (!m_replay || ledger != m_ledger) {
        rewindFor(ledger);
    }
    if (m_isWhole) {
        return 1;
    }
    const Rows& rows = ledger.rows;
    auto& [results, tracker, now, milestones, lines] = *m_replay;
    if (results.isEmpty()) {
        results.reserve(rows.size() + rowsPerMilestone);
    }
    while (results.size() < rows.size() && !rejoinFormer()) {
        followNextRow();
        const bool canPause = results.size() % rowsPerMilestone == 0 && results.size() < rows.size();
        if (rows.size() > usualRows && canPause && deadline.hasExpired()) {
            return static_cast<double>(results.size()) / static_cast<double>(rows.size());
        }
    }
    now = tracker.knowledge().changed([&](State& state) { bringUpToDate(state, ledger); });
    if (const auto same = std::exchange(m_rowsAsInLines, std::nullopt)) {
        lines = ledgerLines(rows, results, std::move(lines), *same);
    }
    m_former.reset();
    m_isWhole = true;
    return 1;
}

void Replayer::rewindFor(const Ledger& ledger)
{
    const Ledger before = std::exchange(m_ledger, ledger);
    const bool sameStart = m_replay && ledger.hero == before.hero;
    const qsizetype same = sameStart ? ledger.rows.commonPrefix(before.rows) : 0;
    if (std::exchange(m_isWhole, false) && before.rows.size() - same > 2 * rowsPerMilestone) {
        m_former = Former{before.rows, *m_replay};
    }
    if (m_former) {
        const Rows& rows = m_former->rows;
        qsizetype& from = m_former->sameFrom = rows.size();
        while (rows.size() == ledger.rows.size() && from > 0 && rows[from - 1] == ledger.rows[from - 1]) {
            --from;
        }
    }

    if (!sameStart) {
        const Tracker start(startingKnowledge(ledger.hero), m_rules);
        m_replay = Replay{{}, start, start.knowledge(), {{0, start}}};
        m_rowsAsInLines = 0;
    }
    rewindTo(same);
}

void Replayer::rewindTo(qsizetype row)
{
    if (row < m_replay->results.size()) {
        m_rowsAsInLines = std::min(row, m_rowsAsInLines.value_or(row));
        auto& milestones = m_replay->milestones;
        milestones.erase(milestones.upper_bound(row), milestones.end());
        m_replay->results.resize(milestones.rbegin()->first);
        m_replay->tracker = milestones.rbegin()->second;
    }
}

void Replayer::followNextRow()
{
    auto& [results, tracker, now, milestones, lines] = *m_replay;
    const qsizetype index = results.size();
    m_rowsAsInLines = m_rowsAsInLines.value_or(index);
    // One stands before each of the last few rows too, since those are the rows that reading replaces.
    if (index % rowsPerMilestone == 0 || index >= m_ledger.rows.size() - recentRows) {
        milestones.insert_or_assign(index, tracker);
    }
    if (const qsizetype old = index - recentRows; old % rowsPerMilestone != 0) {
        milestones.erase(old);
    }
    results << tracker.follow(m_ledger.rows.at(index));
    ++m_rowsFollowed;
}

const Knowledge& Replayer::afterRows(const Ledger& ledger)
{
    rewindFor(ledger);
    m_former.reset();
    while (m_replay->results.size() < ledger.rows.size()) {
        followNextRow();
    }
    return m_replay->tracker.knowledge();
}

Knowledge Replayer::onCurrentTurn(const Ledger& ledger)
{
    return afterRows(ledger).changed([&](State& state) { bringUpToDate(state, ledger); });
}

bool Replayer::rejoinFormer()
{
    const qsizetype next = m_replay->results.size();
    if (!m_former || next < m_former->sameFrom) {
        return false;
    }
    Replay& former = m_former->replay;
    const auto meeting = former.milestones.find(next);
    if (meeting == former.milestones.end() || meeting->second != m_replay->tracker) {
        return false;
    }
    std::ranges::move(m_replay->results, former.results.begin());
    former.milestones.erase(former.milestones.begin(), meeting);
    former.milestones.merge(m_replay->milestones);
    former.lines = std::move(m_replay->lines);
    m_rowsAsInLines = m_rowsAsInLines.value_or(next);
    *m_replay = std::move(former);
    return true;
}

} // namespace yendor::piety
