// Allocating more items than the exact search can take at once.

#include "core/piety/plan/allocation.h"
#include "core/piety/rules/fiqhack/rates.h"

#include <QRandomGenerator>

#include <numeric>

namespace yendor::piety {
namespace {

using fiqhack::recordBonus;
using fiqhack::valuePerRecord;
using fiqhack::valuePerTurn;

QList<qsizetype> indicesOf(const QList<Lot>& lots)
{
    QList<qsizetype> indices(lots.size());
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

/// Corpses and then food, largest first, each to the largest need that takes all of it.
QList<Use> greedyUses(const Demand& demand, const QList<Lot>& lots)
{
    QList<qsizetype> order = indicesOf(lots);
    std::ranges::stable_sort(order, {},
                             [&](qsizetype index) { return std::pair(lots[index].cost > 0, -lots[index].value); });

    std::array<qint64, useCount> needs{
        std::max<qint64>(0, -demand.piety.least),
        std::max<qint64>(0, -demand.record) * valuePerRecord,
        demand.timeout * valuePerTurn,
        std::max<qint64>(0, demand.pietyWanted - std::max<qint64>(0, demand.piety.least)),
    };
    qint64 recordLacking = demand.recordWanted - std::max<qint64>(0, demand.record);
    QList<Use> uses(lots.size(), Use::Keep);
    for (const qsizetype index : std::as_const(order)) {
        const Lot& lot = lots[index];
        qint64& need = lot.raisesRecord ? needs.back() : *std::ranges::max_element(needs);
        const bool goldWillDo = lot.cost > 0 && std::reduce(needs.begin(), needs.end()) <= demand.purse;
        if ((lot.raisesRecord && recordLacking > 0) || (lot.value > 0 && lot.value <= need && !goldWillDo)) {
            uses[index] = static_cast<Use>(&need - needs.data());
            need -= lot.value;
            recordLacking -= lot.raisesRecord ? recordBonus : 0;
        }
    }
    return uses;
}

/// A few lots, about half of them in use, with little repetition.
QList<qsizetype> pickSome(const QList<Lot>& lots, const QList<Use>& uses, QRandomGenerator& random)
{
    constexpr qsizetype size = 9;
    constexpr qsizetype mostInUse = 5;
    QList<qsizetype> order = indicesOf(lots);
    std::shuffle(order.begin(), order.end(), random);

    QList<qsizetype> picked;
    for (const bool inUse : {true, false}) {
        for (const qsizetype index : std::as_const(order)) {
            const auto alike = std::ranges::count_if(picked, [&](qsizetype other) {
                return lots[index].raisesRecord ? lots[other].raisesRecord
                                                : lots[other] == lots[index] && uses[other] == uses[index];
            });
            if ((uses[index] != Use::Keep) == inUse && alike < 2 && picked.size() < (inUse ? mostInUse : size)) {
                picked << index;
            }
        }
    }
    return picked;
}

} // namespace

std::optional<Allocation> allocate(const Demand& demand, const QList<Lot>& lots)
{
    const QList<Use> unused(lots.size(), Use::Keep);
    if (lots.size() <= exactItems) {
        return reallocate(demand, lots, unused, indicesOf(lots));
    }
    constexpr int patience = 250;
    constexpr int mostRounds = 2000;
    QRandomGenerator random(1); // the same pack always gets the same plan
    auto best = reallocate(demand, lots, greedyUses(demand, lots), {});
    for (int round = 0, lastGain = 0; round < mostRounds && round - lastGain < patience; ++round) {
        const QList<Use> uses = best ? best->uses : unused;
        if (auto next = reallocate(demand, lots, uses, pickSome(lots, uses, random));
            next && (!best || next->price <= best->price)) {
            lastGain = !best || next->price < best->price ? round : lastGain;
            best = std::move(next);
        }
    }
    return best;
}

} // namespace yendor::piety
