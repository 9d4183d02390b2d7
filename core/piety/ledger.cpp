#include "core/piety/ledger.h"

#include "core/common/limits.h"

namespace yendor::piety {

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

void Pack::remove(const Offering& offering, qint64 turn)
{
    if (const auto* coins = std::get_if<Gold>(&offering)) {
        gold = std::max(0, gold - coins->amount.value_or(gold));
        return;
    }
    const auto stock = std::ranges::find_if(
        items, [&](const Stock& each) { return each.count > each.keep && each.on(turn) == offering; });
    if (stock != items.end() && --stock->count == 0) {
        items.erase(stock);
    }
}

void Ledger::swapRows(qsizetype a, qsizetype b)
{
    rows.swapItemsAt(a, b);
    std::swap(rows[a].turn, rows[b].turn);
}

} // namespace yendor::piety
