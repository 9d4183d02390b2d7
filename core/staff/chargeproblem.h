#pragma once

#include "core/staff/timeline.h"

#include <functional>

namespace yendor::staff {

/// How long a charging rule is followed, in turns.
inline constexpr int chargeHorizon = 50'000;

/// Told what share of a long computation is done. Returns false to give the computation up.
using Progress = std::function<bool(double share)>;

/// A hero who does nothing but charge. Under the rule "apply at `applyAt`" they apply on each turn on which they have
/// that much energy and the staff would take some of it without overflowing; on any other they wait.
struct ChargeProblem {
    Staff staff{};
    Regeneration regeneration{};
    int energy = 0;
    int maxEnergy = 0;
    int goal = 0;
    int stored = 0;
    /// Turns since the staff was last used.
    int idle = 0;
    qint64 turn = 1;

    /// The least energy at which the rule applies; above any hero's if the staff absorbs nothing.
    [[nodiscard]] qint64 readyAt(int applyAt) const;
    /// The least energy at which the rule applies and the staff takes its whole cap.
    [[nodiscard]] qint64 richAt(int applyAt) const;

    /// Whether the goal is so near the top that an apply on the way to it could overflow, and be held back.
    [[nodiscard]] bool isNearTheTop() const { return goal - 1 + staff.absorbed(maxEnergy) > capacity; }

    /// Turns after an apply on which the next does not leak.
    [[nodiscard]] int quietTurns() const { return std::max(0, staff.idleLimit()); }

    /// The searches step from apply to apply, and begin on the turn before the first, as if after one.
    /// These are the turns from then to the first tick, and those on which a use does not leak.
    [[nodiscard]] int firstUntilTick() const { return 1 + regeneration.untilTickFrom(turn); }
    [[nodiscard]] int firstQuietTurns() const;

    friend bool operator==(const ChargeProblem&, const ChargeProblem&) = default;
};

/// What the timeline's plan asks for. Going on from now, it takes the least charge and energy that there may be.
[[nodiscard]] ChargeProblem chargeProblemOf(const Timeline& timeline);

struct RichApply {
    int turns = 1;
    int stored = 0;
};

/// From one apply to the next for a hero with energy to spare, where chance plays no part.
/// Nothing if the staff is too full for another, even after a leak.
[[nodiscard]] std::optional<RichApply> nextRichApply(const ChargeProblem& problem, int stored);

} // namespace yendor::staff
