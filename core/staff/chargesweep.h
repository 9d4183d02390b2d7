#pragma once

#include "core/staff/chargereach.h"

namespace yendor::staff {

/// A rule this much slower than the fastest may still be recommended, if it takes fewer applies.
inline constexpr double recommendedSlack = 1.05;
/// A rule is given up once it is known to be this much slower than the fastest so far.
inline constexpr double farSlower = 4;

struct RuleScore {
    enum class Verdict {
        /// All but sure to reach the goal, with the means given.
        Sure,
        /// Given up as far slower, or likely enough to stall or to outlast the horizon that it has no mean.
        Doubtful,
        Unreachable,
    };

    int applyAt = 0;
    Verdict verdict = Verdict::Unreachable;
    double turns = 0;
    double applies = 0;
    double leaked = 0;
    /// The chance of reaching the goal, as far as the rule was followed.
    double chance = 0;

    [[nodiscard]] bool isSure() const { return verdict == Verdict::Sure; }
};

struct Sweep {
    /// Every rule from the least energy that the staff takes any of, to that at which it takes all it can.
    /// Waiting for more would only leave energy unused.
    QList<RuleScore> rules{};
    /// Under the best of them.
    Reach reach{};
    /// Nothing if no rule is sure.
    std::optional<RuleScore> fastest{};
    /// The rule with the fewest applies of those nearly as fast as the fastest; if no rule is sure, the likeliest.
    /// Nothing if the goal is out of reach.
    std::optional<RuleScore> recommended{};
};

/// A brief sweep gives up each rule as soon as it cannot be a sure recommendation. It finds the same one, if any.
enum class SweepDepth { Full, Brief };

/// Nothing if `progress` gave it up.
[[nodiscard]] std::optional<Sweep> sweepOf(const ChargeProblem& problem, const Progress& progress = {},
                                           SweepDepth depth = SweepDepth::Full);

} // namespace yendor::staff
