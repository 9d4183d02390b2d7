// The exact search. For n ordinary items it takes about 3^n steps: one table gives the least gold with which each set
// of items clears the record and the timeout, another does the same for anger and piety, and the best plan pairs two
// sets that do not overlap. Items that raise the record couple the tables, so their uses are tried one by one outside.

#include "core/piety/plan/allocation.h"

#include "core/piety/rules/fiqhack/rates.h"

#include <bit>
#include <vector>

namespace yendor::piety {
namespace {

using fiqhack::paidOff;
using fiqhack::recordBonus;
using fiqhack::valuePerRecord;
using fiqhack::valuePerTurn;

using ItemSet = unsigned;
constexpr qint64 noWay = Range::endless;

constexpr std::size_t slotOf(Use use)
{
    return static_cast<std::size_t>(use);
}

/// Some offerings towards one debt, in that debt's units.
struct Load {
    qint64 sum = 0;
    qint64 largest = 0;
    int count = 0;

    [[nodiscard]] Load with(qint64 amount) const { return {sum + amount, std::max(largest, amount), count + 1}; }
    /// Whether the debt is still there for each of them, if the largest comes last.
    [[nodiscard]] bool allGoTo(qint64 debt) const { return count == 0 || sum - largest < debt; }
};

qint64 amountFor(Use use, const Lot& lot)
{
    if (use == Use::Record) {
        return paidOff(lot.value, valuePerRecord) + (lot.raisesRecord ? recordBonus : 0);
    }
    return use == Use::Timeout ? paidOff(lot.value, valuePerTurn) : lot.value;
}

/// The last of `offerings` of gold that pay off `owed` points. The others are the least offering, which pays one point
/// for a value of 1, far under the going rate.
qint64 lastInstalment(qint64 owed, int offerings, qint64 rate)
{
    const qint64 rest = owed - (offerings - 1);
    return rest == 1 ? 1 : rest * rate;
}

qint64 goldToClear(const Load& load, qint64 debt, int offerings, qint64 rate)
{
    const qint64 owed = std::max<qint64>(0, debt - load.sum);
    if (offerings == 0 || offerings > owed) {
        return offerings == 0 && owed == 0 ? 0 : noWay;
    }
    return offerings - 1 + lastInstalment(owed, offerings, rate);
}

/// The least gold for a set of items and a number of gold offerings, and how they split between the table's two uses.
struct Entry {
    qint64 gold = noWay;
    ItemSet firstItems = 0;
    int firstOfferings = 0;
};

using Table = std::vector<std::array<Entry, mostGoldOfferings + 1>>;

template <typename Visit>
void forEachSubset(ItemSet set, Visit visit)
{
    for (ItemSet subset = set;; subset = (subset - 1) & set) {
        visit(subset);
        if (subset == 0) {
            return;
        }
    }
}

void keepLeast(Table& table, ItemSet items, int offerings, const Entry& entry)
{
    Entry& best = table[items].at(static_cast<std::size_t>(offerings));
    if (entry.gold < best.gold) {
        best = entry;
    }
}

/// Finds the best use of some ordinary items, given the use of all the rest.
class SubsetSearch
{
public:
    SubsetSearch(const Demand& demand, const QList<Lot>& lots, const QList<Use>& uses, const QList<qsizetype>& free)
        : m_demand(demand),
          m_lots(lots),
          m_uses(uses),
          m_free(free),
          m_all((1U << free.size()) - 1),
          m_anger(std::max<qint64>(0, -demand.piety.least))
    {
    }

    void improve(std::optional<Allocation>& best)
    {
        if (!settleRecordDebt()) {
            return;
        }
        tabulateLoads();
        const Table debts = tabulateDebts();
        const Table gains = tabulateGains();
        for (ItemSet debtItems = 0; debtItems <= m_all; ++debtItems) {
            if (std::ranges::any_of(debts[debtItems], [](const Entry& entry) { return entry.gold != noWay; })) {
                forEachSubset(m_all & ~debtItems,
                              [&](ItemSet gainItems) { pairUp(debts, debtItems, gains, gainItems, best); });
            }
        }
    }

private:
    [[nodiscard]] const Load& load(Use use, ItemSet items) const { return m_loads.at(slotOf(use))[items]; }

    /// Works out the record that offerings must pay off, after the help of the items that raise it.
    bool settleRecordDebt()
    {
        qint64 record = m_demand.record;
        qint64 laterGain = 0;
        bool unicornFollows = false;
        Load unicorns;
        for (qsizetype index = 0; index < m_lots.size(); ++index) {
            const Lot& lot = m_lots[index];
            const Use use = m_uses[index];
            if (!lot.raisesRecord || use == Use::Keep) {
                continue;
            }
            if (use == Use::Record) {
                unicorns = unicorns.with(amountFor(use, lot));
            } else {
                (use == Use::Anger ? record : laterGain) += recordBonus;
                unicornFollows |= lot.value > 0 && use == (m_demand.timeout > 0 ? Use::Timeout : Use::Piety);
            }
        }
        m_recordDebt = std::max<qint64>(0, -record);
        if (!unicorns.allGoTo(m_recordDebt - recordBonus)) {
            return false;
        }
        // A unicorn's bonus comes before its value is spent, so it can end this debt and still go to the next.
        if (unicornFollows && laterGain - recordBonus >= m_demand.recordWanted) {
            m_recordDebt = std::max<qint64>(0, m_recordDebt - recordBonus);
        }
        return std::max<qint64>(0, record) + laterGain >= m_demand.recordWanted;
    }

    void tabulateLoads()
    {
        for (std::vector<Load>& loads : m_loads) {
            loads.assign(m_all + 1, {});
        }
        m_costs.assign(m_all + 1, 0);
        m_corpses.assign(m_all + 1, 0);
        for (qsizetype index = 0; index < m_lots.size(); ++index) {
            if (const Use use = m_uses[index]; use != Use::Keep) {
                Load& base = m_loads.at(slotOf(use))[0];
                base = m_lots[index].value > 0 ? base.with(amountFor(use, m_lots[index])) : base;
                m_costs[0] += m_lots[index].cost;
                m_corpses[0] += m_lots[index].value - m_lots[index].cost;
                ++m_baseSteps;
            }
        }
        for (ItemSet items = 1; items <= m_all; ++items) {
            const ItemSet others = items & (items - 1);
            const Lot& lot = m_lots[m_free[std::countr_zero(items)]];
            for (const Use use : {Use::Anger, Use::Record, Use::Timeout, Use::Piety}) {
                m_loads.at(slotOf(use))[items] = load(use, others).with(amountFor(use, lot));
            }
            m_costs[items] = m_costs[others] + lot.cost;
            m_corpses[items] = m_corpses[others] + lot.value - lot.cost;
        }
    }

    [[nodiscard]] Table tabulateDebts() const
    {
        Table table(m_all + 1);
        for (ItemSet forRecord = 0; forRecord <= m_all; ++forRecord) {
            const Load& record = load(Use::Record, forRecord);
            for (int first = 0; first <= mostGoldOfferings && record.allGoTo(m_recordDebt); ++first) {
                const qint64 firstGold = goldToClear(record, m_recordDebt, first, valuePerRecord);
                if (firstGold == noWay) {
                    continue;
                }
                forEachSubset(m_all & ~forRecord, [&](ItemSet forTimeout) {
                    const Load& timeout = load(Use::Timeout, forTimeout);
                    for (int second = 0; first + second <= mostGoldOfferings && timeout.allGoTo(m_demand.timeout);
                         ++second) {
                        const qint64 gold = firstGold + goldToClear(timeout, m_demand.timeout, second, valuePerTurn);
                        keepLeast(table, forRecord | forTimeout, first + second, {gold, forRecord, first});
                    }
                });
            }
        }
        return table;
    }

    /// All the gold for anger and piety. What is paid past the anger stays as piety, so it can be one offering.
    [[nodiscard]] qint64 goldToGain(const Load& anger, const Load& piety, int pietyOfferings) const
    {
        const qint64 leastGold = std::max<qint64>(0, m_anger - anger.sum) + pietyOfferings;
        const qint64 gold = std::max(leastGold, m_demand.pietyWanted - m_demand.piety.least - anger.sum - piety.sum);
        const int steps = piety.count + pietyOfferings;
        const bool bringsGift =
            steps > m_demand.giftFreeSteps && m_demand.piety.most + anger.sum + piety.sum + gold >= m_demand.giftAt;
        return (gold > 0 && leastGold == 0) || steps < m_demand.leastPietySteps || bringsGift ? noWay : gold;
    }

    [[nodiscard]] Table tabulateGains() const
    {
        Table table(m_all + 1);
        for (ItemSet forAnger = 0; forAnger <= m_all; ++forAnger) {
            const Load& anger = load(Use::Anger, forAnger);
            if (!anger.allGoTo(m_anger)) {
                continue;
            }
            const int first = anger.sum < m_anger ? 1 : 0;
            const int mostSecond = std::min(mostGoldOfferings - first, std::max(1, m_demand.leastPietySteps));
            forEachSubset(m_all & ~forAnger, [&](ItemSet forPiety) {
                for (int second = 0; second <= mostSecond; ++second) {
                    const qint64 gold = goldToGain(anger, load(Use::Piety, forPiety), second);
                    keepLeast(table, forAnger | forPiety, first + second, {gold, forAnger, first});
                }
            });
        }
        return table;
    }

    void pairUp(const Table& debts, ItemSet debtItems, const Table& gains, ItemSet gainItems,
                std::optional<Allocation>& best) const
    {
        const ItemSet items = debtItems | gainItems;
        if (best && best->price.shortfall == 0 && m_costs[items] > best->price.spent) {
            return;
        }
        for (int forDebts = 0; forDebts <= mostGoldOfferings; ++forDebts) {
            const Entry& debt = debts[debtItems].at(static_cast<std::size_t>(forDebts));
            for (int forGains = 0; debt.gold != noWay && forDebts + forGains <= mostGoldOfferings; ++forGains) {
                const Entry& gain = gains[gainItems].at(static_cast<std::size_t>(forGains));
                const qint64 gold = debt.gold + gain.gold;
                const Price price{std::max<qint64>(0, gold - m_demand.purse), m_costs[items] + gold,
                                  m_baseSteps + std::popcount(items) + forDebts + forGains, m_corpses[items]};
                if (gain.gold != noWay && (!best || price < best->price)) {
                    best = Allocation{.uses = m_uses, .price = price};
                    spellOutDebts(*best, debt, debtItems, forDebts);
                    spellOutGains(*best, gain, gainItems, forGains);
                }
            }
        }
    }

    void assign(Allocation& allocation, ItemSet items, Use use) const
    {
        for (; items != 0; items &= items - 1) {
            allocation.uses[m_free[std::countr_zero(items)]] = use;
        }
    }

    void spellOutDebts(Allocation& allocation, const Entry& entry, ItemSet items, int offerings) const
    {
        const auto pay = [&](Use use, ItemSet with, qint64 debt, int count, qint64 rate) {
            assign(allocation, with, use);
            if (count > 0) {
                allocation.gold.at(slotOf(use)).fill(1, count).last() =
                    lastInstalment(debt - load(use, with).sum, count, rate);
            }
        };
        pay(Use::Record, entry.firstItems, m_recordDebt, entry.firstOfferings, valuePerRecord);
        pay(Use::Timeout, items & ~entry.firstItems, m_demand.timeout, offerings - entry.firstOfferings, valuePerTurn);
    }

    void spellOutGains(Allocation& allocation, const Entry& entry, ItemSet items, int offerings) const
    {
        assign(allocation, entry.firstItems, Use::Anger);
        assign(allocation, items & ~entry.firstItems, Use::Piety);
        QList<qint64>& forAnger = allocation.gold.at(slotOf(Use::Anger)).fill(1, entry.firstOfferings);
        QList<qint64>& forPiety = allocation.gold.at(slotOf(Use::Piety)).fill(1, offerings - entry.firstOfferings);
        if (offerings > 0) {
            (forAnger.isEmpty() ? forPiety : forAnger).last() += entry.gold - offerings;
        }
    }

    const Demand& m_demand;
    const QList<Lot>& m_lots;
    const QList<Use>& m_uses;
    const QList<qsizetype>& m_free;
    ItemSet m_all;
    qint64 m_anger;
    qint64 m_recordDebt = 0;
    qint64 m_baseSteps = 0;
    std::array<std::vector<Load>, useCount> m_loads;
    std::vector<qint64> m_costs;
    std::vector<qint64> m_corpses;
};

bool canServe(const Demand& demand, const Lot& lot, Use use)
{
    switch (use) {
    case Use::Anger: return lot.value == 0 || demand.piety.least < 0;
    case Use::Record: return lot.value > 0 && demand.record < 0;
    case Use::Timeout: return lot.value > 0 && demand.timeout > 0;
    default: return true;
    }
}

} // namespace

std::optional<Allocation> reallocate(const Demand& demand, const QList<Lot>& lots, QList<Use> uses,
                                     const QList<qsizetype>& free)
{
    Q_ASSERT(free.size() <= exactItems);
    QList<qsizetype> ordinary;
    QList<qsizetype> special;
    for (const qsizetype index : free) {
        uses[index] = Use::Keep;
        (lots[index].raisesRecord ? special : ordinary) << index;
    }
    std::ranges::sort(special, {}, [&](qsizetype index) { return lots[index]; });

    std::optional<Allocation> best;
    const auto place = [&](const auto& self, qsizetype next) -> void {
        if (next == special.size()) {
            SubsetSearch(demand, lots, uses, ordinary).improve(best);
            return;
        }
        const Lot& lot = lots[special[next]];
        const bool twin = next > 0 && lots[special[next - 1]] == lot;
        for (const Use use : {Use::Keep, Use::Piety, Use::Timeout, Use::Record, Use::Anger}) {
            if (canServe(demand, lot, use) && (!twin || use >= uses[special[next - 1]])) {
                uses[special[next]] = use;
                self(self, next + 1);
            }
        }
    };
    place(place, 0);
    return best;
}

} // namespace yendor::piety
