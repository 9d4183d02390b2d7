#pragma once

#include "core/staff/chargeforecast.h"
#include "core/staff/chargesweep.h"

namespace yendor::staff {

/// Every rule in brief, and one in full.
struct ChargePlan {
    ChargeProblem problem{};
    Sweep sweep{};
    /// The rule that the rest describes. Nothing if none was asked for and none reaches the goal.
    std::optional<int> applyAt{};
    Reach reach{};
    /// Empty if the goal is out of reach.
    Forecast forecast{};
    QList<ChargeBand> bands{};
};

/// Follows the rule `applyAt`, or else the recommended one. Nothing if `progress` gave it up.
[[nodiscard]] std::optional<ChargePlan> planOf(const ChargeProblem& problem, std::optional<int> applyAt,
                                               const Progress& progress = {});

/// The recommended way to charge one staff.
struct Charging {
    Reach reach{};
    std::optional<RuleScore> rule{};
    std::optional<RuleScore> fastest{};

    [[nodiscard]] bool isSure() const { return fastest.has_value(); }
};

struct Comparison {
    struct Row {
        Staff staff{};
        Charging charging{};
        Charging byOtherReading{};
    };

    ChargeProblem problem{};
    /// One for each of usualStaffs().
    QList<Row> rows{};
    /// The row that can surely be charged soonest; and of those nearly as quick, the ones that keep their charge
    /// longest and hit hardest. Nothing if none is sure.
    std::optional<Row> quickest{};
    std::optional<Row> steadiest{};
    std::optional<Row> strongest{};
};

/// The same staff at each enchantment from -7 to +7.
[[nodiscard]] QList<Staff> usualStaffs(Staff staff);

/// Nothing if `progress` gave it up.
[[nodiscard]] std::optional<Comparison> compareEnchantments(const ChargeProblem& problem,
                                                            const Progress& progress = {});

} // namespace yendor::staff
