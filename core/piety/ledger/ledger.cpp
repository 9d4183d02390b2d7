#include "core/piety/ledger/ledger.h"

#include "core/common/inputerror.h"
#include "core/common/limits.h"

#include <QCoreApplication>

namespace yendor::piety {

bool Ledger::isUntouched() const
{
    return rows.isEmpty() && !seenFromStart && hero.piety == Range::exactly(0) && hero.luck == 0 && hero.anger == 0
           && hero.record == factsOf(hero.role, hero.version()).record;
}

std::optional<int> Ledger::statedLevel() const
{
    const auto last = std::ranges::find_if(rows.crbegin(), rows.crend(), [](const Row& row) {
        const auto* change = std::get_if<Change>(&row.event);
        return change && change->attribute == Attribute::Level;
    });
    if (last != rows.crend()) {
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
    const bool sameWords = hero.playsNetHack() == isNetHack(usualOf(versions));
    hero.setVersions(versions);
    for (qsizetype index = 0; index < rows.size() && !sameWords; ++index) {
        for (Message& message : rows[index].seen) {
            message = parseMessage(wording(message), versions).value_or(message);
        }
    }
}

void Ledger::setNow(int turn)
{
    if (turn > now) {
        settleRecalled();
    }
    now = turn;
}

void Ledger::settleRecalled()
{
    if (const auto since = std::exchange(recalled, {})) {
        if (isUntouched()) {
            hero.forgetStanding();
        }
        const Message memory{
            .kind = MessageKind::Recalled, .value = static_cast<int>(since->occasion), .turnsAgo = since->turns};
        append({std::max(now, hero.turn), Notice{}, {memory}});
    }
}

void Ledger::swapRows(qsizetype a, qsizetype b)
{
    rows.swapItemsAt(a, b);
    std::swap(rows[a].turn, rows[b].turn);
    std::swap(rows[a].between, rows[b].between);
}

} // namespace yendor::piety
