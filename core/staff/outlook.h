#pragma once

#include "core/staff/replay.h"

namespace yendor::staff {

/// What a living hero can safely do next. Warnings take the top of the charge's range. Applies are judged as if the
/// staff were wielded, since it must be before they can be made.
struct Outlook {
    /// The most that the staff can hold once a leak that is certain has been taken.
    int storedAtWorst = 0;
    /// The most that one apply can take from this hero.
    int largestApply = 0;
    /// Applies of that size that cannot overflow; nothing if no number of them can.
    std::optional<int> safeApplies{};
    /// The most energy at which the next apply cannot overflow; nothing if it cannot at any.
    std::optional<int> safeEnergy{};
    /// The next apply, made now, and made with the most energy that the hero can have.
    Step applyNow{};
    Step applyWhenFull{};
    /// Turns that may still pass before a use leaks; negative once one may.
    qint64 turnsLeft = 0;
    /// The last turn on which a use is sure not to leak.
    qint64 useByTurn = 0;
    /// What a leak takes.
    Range loss = Range::exactly(0);
};

[[nodiscard]] Outlook outlookOf(State state);

/// Casts in a row that are sure to be paid for, with no regeneration in between.
struct Casts {
    qint64 byHeroAlone = 0;
    qint64 withStaff = 0;
};

/// Takes the bottom of the charge and of the energy, and the Amulet's greatest drain.
[[nodiscard]] Casts sureCasts(State state, int cost, bool amulet);

} // namespace yendor::staff
