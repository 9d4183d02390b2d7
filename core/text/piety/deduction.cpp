#include "core/text/piety/deduction.h"

#include "core/common/limits.h"
#include "core/piety/tracker.h"

#include <QHash>

namespace yendor::text {
namespace {

std::optional<piety::Role> namedPantheon(const QList<piety::Row>& rows)
{
    for (const piety::Row& row : rows) {
        for (const piety::Message& message : row.seen) {
            if (message.god && message.god != piety::moloch) {
                return message.god->pantheon;
            }
        }
    }
    return std::nullopt;
}

/// Every hero of this pantheon and alignment, as far as the ranges of piety and timeout can tell them apart.
piety::Knowledge anyHero(piety::Role pantheon, Alignment alignment)
{
    piety::State state{.pantheon = pantheon,
                       .race = std::nullopt,
                       .alignment = alignment,
                       .place = {piety::altarOf(alignment)},
                       .turn = Range::atLeast(1),
                       .level = {limits::leastLevel, limits::mostLevel},
                       .gifts = {0, limits::gifts}};
    state.forgetHidden();
    std::vector<piety::World> worlds;
    for (const piety::LuckItem item : {piety::LuckItem::None, piety::LuckItem::Blessed, piety::LuckItem::Cursed}) {
        for (const auto& [crowned, demigod] : {std::pair{false, false}, {false, true}, {true, true}}) {
            state.luckItem = item;
            state.crowned = crowned;
            state.demigod = demigod;
            worlds.push_back({state, piety::Chance::unknown()});
        }
    }
    return piety::Knowledge(std::move(worlds));
}

struct Candidate {
    Alignment alignment;
    piety::Tracker tracker;
    bool misfit = false;
    /// What held before the last row.
    piety::State before{};
};

bool isUnansweredPrayer(const piety::Row& row)
{
    return std::holds_alternative<piety::Pray>(row.event) && row.seen.last().cue <= piety::Cue::Shimmer;
}

bool startsWithSame(const piety::Row& whole, const piety::Row& part)
{
    return whole.event.index() == part.event.index() && part.seen.size() <= whole.seen.size()
           && std::equal(part.seen.begin(), part.seen.end(), whole.seen.begin());
}

/// A text may begin in the middle of an event, and so show only its last messages.
bool isRepeatOf(const piety::Row& found, const piety::Row& held)
{
    if (found.seen.isEmpty()) {
        return found.event == held.event;
    }
    return std::ranges::all_of(found.seen, [&](const piety::Message& message) { return held.seen.contains(message); });
}

/// Rows with no turns can only be matched by their order: the longest run that ends the ledger and starts the text.
qsizetype overlapOf(const QList<piety::Row>& found, QList<piety::Row> ledger)
{
    ledger.removeIf([](const piety::Row& row) { return row.seen.isEmpty(); });
    constexpr qsizetype longest = 500;
    for (qsizetype count = std::min({found.size(), ledger.size(), longest}); count > 0; --count) {
        const auto sameEvent = [](const piety::Row& a, const piety::Row& b) {
            return (!a.turn || !b.turn || a.turn == b.turn) && isRepeatOf(a, b);
        };
        if (std::equal(found.begin(), found.begin() + count, ledger.end() - count, sameEvent)) {
            return count;
        }
    }
    return 0;
}

QList<piety::Row> withoutLastNotices(QList<piety::Row> rows)
{
    while (!rows.isEmpty()
           && (rows.last().seen.isEmpty() || std::holds_alternative<piety::Notice>(rows.last().event))) {
        rows.removeLast();
    }
    return rows;
}

} // namespace

Deduction deduce(const PietyReading& reading)
{
    const auto pantheon = namedPantheon(reading.rows);
    std::vector<Candidate> candidates;
    for (const Alignment alignment : valuesOf<Alignment>()) {
        candidates.push_back({alignment, {anyHero(pantheon.value_or(piety::Role::Valkyrie), alignment), Rules::Game}});
    }
    for (piety::Row row : reading.rows) {
        // That line can be down to the place, which the text does not show.
        row.seen.removeIf([](const piety::Message& message) { return message.cue == piety::Cue::CannotPray; });
        for (Candidate& candidate : candidates) {
            candidate.before = candidate.tracker.knowledge().summary();
            const auto conflict = candidate.tracker.follow(row).conflict;
            candidate.misfit = conflict && (conflict->wrongSetting || conflict->impossible);
        }
        if (!std::ranges::all_of(candidates, &Candidate::misfit)) {
            std::erase_if(candidates, std::mem_fn(&Candidate::misfit));
        }
    }

    std::optional<piety::State> all;
    QList<Alignment> lastAlignments;
    for (const Candidate& candidate : candidates) {
        for (piety::World world : candidate.tracker.knowledge().worlds()) {
            lastAlignments << world.state.alignment;
            if (!reading.rows.isEmpty() && isUnansweredPrayer(reading.rows.last())) {
                world.state = world.state | candidate.before;
            }
            world.state.roamUntil(reading.turn);
            world.state.passTurns({0, 1}); // the last action may have ended the turn
            all = all.value_or(world.state) | world.state;
        }
    }
    Deduction deduction{.piety = all->piety, .timeout = all->timeout.bounds()};
    if (pantheon && candidates.size() == 1) {
        deduction.firstGod = piety::God{*pantheon, candidates.front().alignment};
    }
    if (pantheon && lastAlignments.count(lastAlignments.first()) == lastAlignments.size()) {
        deduction.god = piety::God{*pantheon, lastAlignments.first()};
    }
    return deduction;
}

QList<Novelty> noveltyOf(const PietyReading& reading, const QList<piety::Row>& ledger)
{
    const QList<piety::Row>& found = reading.rows;
    QHash<int, QList<qsizetype>> unmatched;
    std::optional<int> lastTurn;
    for (qsizetype index = 0; index < ledger.size(); ++index) {
        if (const auto turn = ledger[index].turn) {
            unmatched[*turn] << index;
            lastTurn = std::max(lastTurn, turn);
        }
    }

    QList<Novelty> novelty(found.size(), Novelty::New);
    qsizetype overlap = overlapOf(found, ledger);
    // A window leaves nothing in the message area, so the next screen still shows what came before it.
    constexpr int moment = 2;
    if (overlap == 0 && reading.turn && lastTurn && *reading.turn - *lastTurn <= moment) {
        overlap = overlapOf(found, withoutLastNotices(ledger));
    }
    std::fill_n(novelty.begin(), overlap, Novelty::Repeated);
    for (qsizetype index = 0; index < found.size(); ++index) {
        const piety::Row& row = found[index];
        if (!row.turn) {
            continue;
        }
        QList<qsizetype>& sameTurn = unmatched[*row.turn];
        const auto twin = std::ranges::find_if(sameTurn, [&](qsizetype held) { return isRepeatOf(row, ledger[held]); });
        if (twin != sameTurn.end()) {
            sameTurn.erase(sameTurn.begin(), twin + 1);
            // The text had reached the ledger by here, so what it gave before without a turn is no news either.
            std::replace(novelty.begin(), novelty.begin() + index + 1, Novelty::New, Novelty::Repeated);
        } else if (novelty[index] == Novelty::Repeated) {
            continue;
        } else if (sameTurn.contains(ledger.size() - 1) && startsWithSame(row, ledger.last())) {
            sameTurn.clear();
            novelty[index] = Novelty::Completes;
        } else if (row.turn < lastTurn) {
            novelty[index] = Novelty::Earlier;
        }
    }
    return novelty;
}

} // namespace yendor::text
