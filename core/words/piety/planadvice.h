#pragma once

#include "core/piety/plan/planverdict.h"
#include "core/words/piety/goalanswer.h"

/// Words for FIQHack's plans.
namespace yendor::piety::words {

[[nodiscard]] GoalAnswer planAnswer(const PlanVerdict& verdict);

} // namespace yendor::piety::words
