#include "core/piety/ledger/pack.h"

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

/// They never rot, so one in the pack is nearly always too old to offer. A lizard also cures stoning.
bool isKeepsake(const Offering& offering)
{
    const auto* corpse = std::get_if<Corpse>(&offering);
    return corpse && (corpse->name() == u"lizard" || corpse->name() == u"lichen");
}

const FoodKind* offerableFood(const Stock& stock)
{
    const auto* food = std::get_if<Food>(&stock.offering);
    return food && food->kind->value > 0 && food->kind->nutrition > 0 ? food->kind : nullptr;
}

} // namespace

bool isSameKind(const Offering& a, const Offering& b)
{
    const auto* first = std::get_if<Corpse>(&a);
    const auto* second = std::get_if<Corpse>(&b);
    return first && second ? first->species == second->species : a == b;
}

Offering Stock::on(qint64 turn) const
{
    Offering aged = offering;
    // One of unknown age is no younger than the time for which it has been carried.
    if (auto* corpse = std::get_if<Corpse>(&aged); corpse && (corpse->age || turn - asOf > freshTurns)) {
        corpse->age = static_cast<int>(std::clamp<qint64>(corpse->age.value_or(0) + turn - asOf, 0, limits::amount));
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

void Pack::keepProvisions(const Pack& before)
{
    constexpr int twoRations = 1600;
    int wanted = twoRations;
    QList<Stock*> newFood;
    for (Stock& stock : items) {
        const auto old = std::ranges::find_if(
            before.items, [&](const Stock& each) { return isSameKind(each.offering, stock.offering); });
        const bool isNew = old == before.items.end();
        if (isKeepsake(stock.offering) && (isNew || old->keep == old->count)) {
            stock.keep = stock.count;
        } else if (!isNew) {
            stock.keep = std::min(stock.count, std::max(stock.keep, old->keep));
        }
        if (const FoodKind* food = offerableFood(stock)) {
            wanted -= stock.keep * food->nutrition;
            if (isNew) {
                newFood << &stock;
            }
        }
    }
    // The food that the god values least for its nutrition is kept first.
    std::ranges::stable_sort(newFood, {}, [](const Stock* stock) {
        return static_cast<double>(offerableFood(*stock)->value) / offerableFood(*stock)->nutrition;
    });
    for (Stock* stock : newFood) {
        for (; wanted > 0 && stock->keep < stock->count; ++stock->keep) {
            wanted -= offerableFood(*stock)->nutrition;
        }
    }
}

void Pack::restock(const QList<Stock>& seen, int turn)
{
    const Pack before = *this;
    items.clear();
    for (Stock stock : seen) {
        const auto old = std::ranges::find_if(
            before.items, [&](const Stock& each) { return isSameKind(each.offering, stock.offering); });
        const bool sameStack = old != before.items.end() && stock.count <= old->count;
        stock.offering = sameStack ? old->offering : stock.offering;
        stock.asOf = sameStack ? old->asOf : turn;
        stock.count = static_cast<int>(std::min<qsizetype>(stock.count, limits::planItems - itemCount()));
        if (stock.count > 0) {
            add(stock);
        }
    }
    keepProvisions(before);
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

} // namespace yendor::piety
