#pragma once

#include "core/piety/rules/trial.h"

/// What a safe prayer needs besides the timeout. Source: pray.c, can_pray().
namespace yendor::piety {

/// In the order in which a page lists them.
enum class Requirement { Timeout, Luck, Piety, Anger, Record, Place };

/// One condition of good standing: a hidden number must lie within a range.
struct StandingCondition {
    Requirement requirement;
    Range State::* value;
    Range allowed;
};

/// The test of good standing, for this hero where they stand.
[[nodiscard]] std::array<StandingCondition, 3> goodStanding(const State& hero);
/// Whether the record may satisfy the hero's own god only by a gain that was not seen.
[[nodiscard]] bool isCountedNegative(const State& hero);
/// Puts that test to a trial.
[[nodiscard]] bool isInGoodStanding(Trial& trial);
/// The player vouches for it, and so for having no cursed luck item, on an ordinary day unless another is known.
void requireGoodStanding(Trial& trial);
/// Not in Gehennom, and not on another god's altar.
[[nodiscard]] bool placeAllowsPrayer(const State& hero);

} // namespace yendor::piety
