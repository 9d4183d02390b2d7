#pragma once

#include "core/staff/chargeproblem.h"

namespace yendor::staff {

/// Why a goal cannot be reached.
enum class Obstacle {
    None,
    AboveCapacity,
    /// The staff takes nothing from this hero.
    NoAbsorption,
    /// The rule waits for more energy than the hero can have.
    AboveMaxEnergy,
    NoRegeneration,
    /// Leaks take back as much as the applies put in.
    Leaks,
    /// Every apply that would reach the goal would also overflow.
    Overflow,
};

constexpr auto enumKeys(Obstacle)
{
    return std::array{"none", "aboveCapacity", "noAbsorption", "aboveMaxEnergy", "noRegeneration", "leaks", "overflow"};
}

struct Reach {
    Obstacle obstacle = Obstacle::None;
    /// With an obstacle: the most that the staff can come to hold.
    int mostStored = 0;

    [[nodiscard]] bool isReachable() const { return obstacle == Obstacle::None; }
};

/// Whether any luck at all, in any number of turns, brings a rule to its goal. It searches the possible states in
/// whole numbers, so a chance too small for floating point still counts.
[[nodiscard]] Reach reachOf(const ChargeProblem& problem, int applyAt);

} // namespace yendor::staff
