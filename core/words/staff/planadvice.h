#pragma once

#include "core/staff/verdict.h"
#include "core/words/staff/words.h"

namespace yendor::staff::words {

/// Why a goal is out of reach, in a sentence.
[[nodiscard]] QString obstacleText(Obstacle obstacle, const ChargeProblem& problem);

[[nodiscard]] Advice planAdvice(const PlanVerdict& verdict, const ChargePlan& plan);
[[nodiscard]] QStringList planWorking(const ChargePlan& plan);

} // namespace yendor::staff::words
