#include "core/piety/ledger.h"

#include "core/common/inputerror.h"
#include "core/common/limits.h"

#include <QCoreApplication>

namespace yendor::piety {
namespace {

void checkItemCount(qsizetype count)
{
    if (count > limits::planItems) {
        throw InputError(
            QCoreApplication::translate("Ledger", "A plan takes at most %1 items.").arg(limits::planItems));
    }
}

} // namespace

bool isSameKind(const Offering& a, const Offering& b)
{
    const auto* first = std::get_if<Corpse>(&a);
    const auto* second = std::get_if<Corpse>(&b);
    return first && second ? first->species == second->species : a == b;
}

State Hero::state() const
{
    State state{
        .role = role,
        .pantheon = pantheon(),
        .race = race,
        .alignment = alignment,
        .place = place,
        .turn = Range::exactly(turn),
        .level = Range::exactly(level),
        .piety = piety,
        .luck = luck ? Range::exactly(*luck) : luckLimits,
        .gifts = Range::exactly(gifts),
        .timeout = Timeout(),
        .luckItem = luckItem,
        .restingLuck = restingLuck,
        .crowned = crowned,
        .demigod = demigod,
        .gloves = gloves,
    };
    state.record = record ? Range::exactly(*record) : Range::atMost(state.recordCap().most);
    if (const int* exact = std::get_if<int>(&timeout)) {
        state.timeout = Timeout(Range::exactly(*exact));
    } else if (const Since* since = std::get_if<Since>(&timeout)) {
        state.rollTimeout(since->occasion);
        state.timeout.lower(Range::exactly(since->turns));
        state.rolledOn = state.turn - since->turns;
    }
    return state;
}

void Hero::setRole(Role newRole)
{
    if (record == factsOf(role).record) {
        record = factsOf(newRole).record;
    }
    role = newRole;
}

void Hero::setAlignment(Alignment newAlignment)
{
    if (place.altar == altarOf(alignment)) {
        place.altar = altarOf(newAlignment);
    }
    alignment = newAlignment;
}

Offering Stock::on(qint64 turn) const
{
    Offering aged = offering;
    if (auto* corpse = std::get_if<Corpse>(&aged); corpse && corpse->age) {
        corpse->age = static_cast<int>(std::clamp<qint64>(*corpse->age + turn - asOf, 0, limits::amount));
    }
    return aged;
}

qsizetype Pack::itemCount() const
{
    qsizetype count = 0;
    for (const Stock& stock : items) {
        count += stock.count;
    }
    return count;
}

qsizetype Pack::add(const Stock& stock)
{
    const auto same =
        std::ranges::find_if(items, [&](const Stock& each) { return each.on(stock.asOf) == stock.offering; });
    const qsizetype index = same - items.begin();
    checkItemCount(itemCount() + stock.count);
    if (index == items.size()) {
        items << stock;
    } else {
        same->count += stock.count;
    }
    return index;
}

void Pack::replace(qsizetype index, Stock stock)
{
    checkItemCount(itemCount() - items[index].count + stock.count);
    stock.keep = std::min(stock.keep, stock.count);
    items[index] = stock;
}

void Pack::remove(const Offering& offering, qint64 turn)
{
    if (const auto* coins = std::get_if<Gold>(&offering)) {
        gold = std::max(0, gold - coins->amount.value_or(gold));
        return;
    }
    const auto spare = [&](const auto& matches) {
        return std::ranges::find_if(items, [&](const Stock& each) { return each.count > each.keep && matches(each); });
    };
    auto stock = spare([&](const Stock& each) { return each.on(turn) == offering; });
    if (stock == items.end()) {
        stock = spare([&](const Stock& each) { return isSameKind(each.offering, offering); });
    }
    if (stock != items.end() && --stock->count == 0) {
        items.erase(stock);
    }
}

bool Ledger::isUntouched() const
{
    return rows.isEmpty() && hero.piety == Range::exactly(0) && hero.luck == 0
           && hero.record == factsOf(hero.role).record;
}

void Ledger::append(const Row& row)
{
    if (rows.size() >= limits::events) {
        throw InputError(
            QCoreApplication::translate("Ledger", "A ledger holds at most %1 events.").arg(limits::events));
    }
    rows << row;
    if (const auto* offer = std::get_if<Offer>(&row.event)) {
        pack.remove(offer->offering, row.turn.value_or(now));
    }
}

void Ledger::setLevel(int level, int turn)
{
    if (rows.isEmpty()) {
        hero.level = level;
        return;
    }
    const auto* last = std::get_if<Change>(&rows.last().event);
    if (last && last->attribute == Attribute::Level && rows.last().turn == turn) {
        rows.removeLast();
    }
    append({turn, Change{Attribute::Level, level}});
}

void Ledger::swapRows(qsizetype a, qsizetype b)
{
    rows.swapItemsAt(a, b);
    std::swap(rows[a].turn, rows[b].turn);
}

} // namespace yendor::piety
