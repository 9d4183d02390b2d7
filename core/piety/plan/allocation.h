#pragma once

#include "core/common/range.h"

#include <QList>

#include <array>
#include <compare>
#include <optional>

/// The arithmetic under the planner. An offering pays for the first thing that is owed, so a plan is a run of
/// offerings for each debt in turn. This decides which items go to which debt, and solves for the gold.
namespace yendor::piety {

/// In the order in which the god takes them.
enum class Use { Anger, Record, Timeout, Piety, Keep };

inline constexpr std::size_t useCount = 4;
inline constexpr int mostGoldOfferings = 4;
/// Up to this many items, the best allocation is found for certain.
inline constexpr qsizetype exactItems = 12;

struct Lot {
    /// 0 for a chaotic hero's own race, which only raises the record: before the debts if used for Anger, and after
    /// them if used for Piety.
    qint64 value = 0;
    /// What using it counts as spending.
    qint64 cost = 0;
    bool raisesRecord = false;

    friend auto operator<=>(const Lot&, const Lot&) = default;
};

struct Demand {
    /// Exact if it is negative.
    Range piety;
    qint64 record = 0;
    qint64 timeout = 0;

    qint64 pietyWanted = 0;
    qint64 recordWanted = 0;
    /// Each offering towards piety raises luck, so luck sets how few of them will do.
    int leastPietySteps = 0;
    /// With more of them than this, piety must stay under `giftAt`.
    int giftFreeSteps = 0;
    qint64 giftAt = Range::endless;

    /// The value of the gold that can be spent.
    qint64 purse = 0;
};

/// Less is better.
struct Price {
    /// The value that is lacking, even with the whole purse.
    qint64 shortfall = 0;
    qint64 spent = 0;
    qint64 steps = 0;
    /// The value of the corpses that are used.
    qint64 corpses = 0;

    friend auto operator<=>(const Price&, const Price&) = default;
};

struct Allocation {
    /// One for each lot.
    QList<Use> uses;
    /// The value of each offering of gold, by use.
    std::array<QList<qint64>, useCount> gold{};
    Price price{};
};

/// The best use of the lots with these indices, at most `exactItems` of them, while all the others keep theirs.
/// Nothing if no amount of gold would meet the demand.
[[nodiscard]] std::optional<Allocation> reallocate(const Demand& demand, const QList<Lot>& lots, QList<Use> uses,
                                                   const QList<qsizetype>& free);

/// The best allocation for up to `exactItems` lots. For more, a greedy one is improved by reallocating a few at a time.
[[nodiscard]] std::optional<Allocation> allocate(const Demand& demand, const QList<Lot>& lots);

} // namespace yendor::piety
