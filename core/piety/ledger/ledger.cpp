#include "core/piety/ledger/ledger.h"

#include "core/common/inputerror.h"
#include "core/common/limits.h"

#include <QCoreApplication>

namespace yendor::piety {
namespace {

bool isGap(const Row& row)
{
    return std::holds_alternative<Gap>(row.event);
}

/// After it, what the timeout was before no longer matters.
bool settlesTimeout(const Row& row)
{
    using enum MessageKind;
    return std::holds_alternative<Pray>(row.event) || std::ranges::any_of(row.seen, [](const Message& seen) {
               return isReminder(seen.kind) || seen.kind == Reconciled || seen.kind == Clover || seen.kind == Gift
                      || seen.kind == CanPray || seen.kind == Recalled;
           });
}

/// The index of the last row that settles the timeout or loses track of it, or -1.
qsizetype lastWordOnTimeout(const Rows& rows)
{
    const auto last = std::ranges::find_if(rows.rbegin(), rows.rend(),
                                           [](const Row& row) { return isGap(row) || settlesTimeout(row); });
    return rows.rend() - last - 1;
}

bool isOfOwnGame(const Row& row)
{
    const auto* change = std::get_if<Change>(&row.event);
    const bool isStatement =
        change || std::holds_alternative<Move>(row.event) || std::holds_alternative<Notice>(row.event);
    return row.pasted || !isStatement || findMessage(row.seen, MessageKind::Band)
           || (change && change->attribute == Attribute::Piety);
}

bool hasSaidPiety(const Hero& hero)
{
    return hero.piety != Range::exactly(0) && hero.piety != Range{};
}

} // namespace

bool Ledger::isUntouched() const
{
    if (!rows.isEmpty() || seenFromStart) {
        return false;
    }
    return hero.unknown.has(Unknown::Start) ? hero.hasNoStanding()
                                            : hero.piety == Range::exactly(0) && hero.luck == 0 && hero.anger == 0
                                                  && hero.record == factsOf(hero.role, hero.version()).record;
}

bool Ledger::hasOwnGame() const
{
    return hasSaidPiety(hero) || std::ranges::any_of(rows, isOfOwnGame);
}

bool Ledger::hasTypedGame() const
{
    return hasSaidPiety(hero)
           || std::ranges::any_of(rows, [](const Row& row) { return !row.pasted && isOfOwnGame(row); });
}

std::optional<int> Ledger::saidTurn() const
{
    return now == 1 && hero.unknown.has(Unknown::Turn) ? std::nullopt : std::optional(now);
}

std::optional<Since> Ledger::lastRoll() const
{
    if (recalled) {
        return Since{recalled->occasion, recalled->turns + std::max(0, now - recalledOn.value_or(now))};
    }
    const Row last = rows.value(lastWordOnTimeout(rows));
    if (const Message* memory = findMessage(last.seen, MessageKind::Recalled)) {
        return Since{static_cast<TimeoutCause>(memory->value),
                     memory->turnsAgo + std::max(0, now - last.turn.value_or(now))};
    }
    return std::nullopt;
}

std::optional<Row> Ledger::lastPrayerOrGap() const
{
    const auto last = std::ranges::find_if(rows.rbegin(), rows.rend(), [](const Row& row) {
        return isGap(row) || std::holds_alternative<Pray>(row.event);
    });
    return last == rows.rend() ? std::nullopt : std::optional(*last);
}

std::optional<int> Ledger::unwatchedSince() const
{
    const qsizetype at = lastWordOnTimeout(rows);
    // The Gap after a helm stands for the turns since an unseen change of sides, which cannot be vouched for.
    const bool isOpen = at >= 0 && !recalled && isGap(rows[at]) && rows[at].pasted
                        && !std::holds_alternative<Helm>(rows.value(at - 1).event);
    return isOpen ? std::optional(static_cast<int>(std::max<qint64>(1, rows[at].turns().least))) : unjoinedSince;
}

std::optional<int> Ledger::statedLevel() const
{
    const auto last = std::ranges::find_if(rows.rbegin(), rows.rend(), [](const Row& row) {
        const auto* change = std::get_if<Change>(&row.event);
        return change && change->attribute == Attribute::Level;
    });
    if (last != rows.rend()) {
        return std::get<Change>(last->event).value;
    }
    return hero.unknown.has(Unknown::Level) ? std::nullopt : std::optional(hero.level);
}

void Ledger::insert(qsizetype index, const Row& row)
{
    if (rows.size() >= limits::events) {
        throw InputError(
            QCoreApplication::translate("Ledger", "A ledger holds at most %1 events.").arg(limits::events));
    }
    rows.insert(index, row);
}

void Ledger::append(const Row& row)
{
    settleRecalled();
    insert(rows.size(), row);
    if (settlesTimeout(row)) {
        unjoinedSince.reset();
    }
    if (const auto* offer = std::get_if<Offer>(&row.event)) {
        pack.remove(offer->offering, row.turn.value_or(now));
    }
}

void Ledger::setLevel(int level, int turn)
{
    if (rows.isEmpty()) {
        hero.level = level;
        hero.unknown.remove(Unknown::Level);
        return;
    }
    const auto* last = std::get_if<Change>(&rows.last().event);
    if (last && last->attribute == Attribute::Level && rows.last().turn == turn) {
        rows.removeLast();
    }
    append({turn, Change{Attribute::Level, level}});
}

void Ledger::setPlace(const Row& move)
{
    if (rows.isEmpty()) {
        hero.place = std::get<Move>(move.event).place;
        return;
    }
    if (std::holds_alternative<Move>(rows.last().event) && (rows.last().pasted || rows.last().turn == move.turn)) {
        rows.removeLast(); // nothing happened there
    }
    append(move);
}

void Ledger::setVersions(GameVersions versions)
{
    const bool sameWords = isNetHack(hero.version()) == isNetHack(usualOf(versions));
    hero.setVersions(versions);
    for (qsizetype index = 0; index < rows.size() && !sameWords; ++index) {
        for (Message& message : rows[index].seen) {
            message = parseMessage(wording(message), versions).value_or(message);
        }
    }
}

void Ledger::setNow(int turn)
{
    if (turn == now) {
        return;
    }
    if (saidTurn()) {
        recalledOn = recalled ? std::optional(recalledOn.value_or(now)) : std::nullopt;
        now = turn;
        return;
    }
    now = turn;
    if (recalled == Since{TimeoutCause::Start}) {
        recalled->turns = turn - 1;
    }
    const qsizetype typed = std::ranges::find_if(rows, &Row::pasted) - rows.begin();
    for (qsizetype index = 0; index < typed; ++index) {
        if (Row& row = rows[index]; row.turn == 1 && row.seen != Messages{{MessageKind::Recalled}}) {
            row.turn = turn;
        }
    }
    if (typed < rows.size()) {
        return;
    }
    for (Stock& stock : pack.items) {
        stock.asOf = stock.asOf == 1 ? turn : stock.asOf;
    }
    if (!hero.hasNoStanding() || hero.timeout != StartingTimeout()) {
        hero.turn = turn;
        hero.unknown.remove(Unknown::Turn);
    }
}

void Ledger::recall(std::optional<Since> since)
{
    if (since && since->occasion == TimeoutCause::Start) {
        since->turns = thisTurn() - 1;
    }
    unjoinedSince.reset();
    recalledOn.reset();
    recalled = since;
    const qsizetype at = lastWordOnTimeout(rows);
    if (at < 0 || !findMessage(rows.at(at).seen, MessageKind::Recalled)) {
        return;
    }
    // The answer before this one is a row already. Offerings since still count if the roll came before them.
    const int turnsAgo = since ? since->turns - std::max(0, now - rows.at(at).turn.value_or(now)) : -1;
    if (turnsAgo < 0) {
        rows.removeAt(at);
    } else {
        rows[at].seen = {
            {.kind = MessageKind::Recalled, .value = static_cast<int>(since->occasion), .turnsAgo = turnsAgo}};
        recalled.reset();
    }
}

void Ledger::interrupt()
{
    const bool knowsNothing = rows.isEmpty() && !recalled && !seenFromStart && hero.timeout == StartingTimeout();
    const bool isInterrupted = !rows.isEmpty() && isGap(rows.last()) && !rows.last().turns().hasMost();
    if (!knowsNothing && !isInterrupted && !assumesNoPrayer()) {
        append({.event = Gap{}, .pasted = true, .between = Range::atLeast(thisTurn())});
    }
}

void Ledger::resume(int turn)
{
    for (qsizetype at = rows.size() - 1; at >= 0 && !rows.at(at).turns().hasMost(); --at) {
        const Row& row = rows.at(at);
        if (row.pasted && isGap(row) && turn <= row.between.least + harmlessGap) {
            rows.removeAt(at);
        } else if (row.pasted) {
            const qint64 least = row.between.least;
            rows[at].between.most = std::max<qint64>(least, turn);
        }
    }
}

void Ledger::closeGap()
{
    unjoinedSince.reset();
    while (unwatchedSince()) {
        rows.removeAt(lastWordOnTimeout(rows));
    }
}

void Ledger::settleRecalled()
{
    if (const auto since = std::exchange(recalled, {})) {
        if (isUntouched()) {
            hero.forgetStanding();
        }
        const Message memory{
            .kind = MessageKind::Recalled, .value = static_cast<int>(since->occasion), .turnsAgo = since->turns};
        append({std::exchange(recalledOn, {}).value_or(thisTurn()), Notice{}, {memory}});
    }
}

} // namespace yendor::piety
