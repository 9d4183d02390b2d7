#pragma once

#include "core/piety/plan.h"
#include "core/words/piety/words.h"

/// Words for "What do I offer?"
namespace yendor::piety::words {

[[nodiscard]] QString goalName(Goal goal);

/// The plan in a sentence, or why there is none. `other` is the plan under the rules that are not in use.
[[nodiscard]] Advice planAdvice(const PlanRequest& request, const Plan& plan, const Plan& other);
/// What to do or beware of before a step.
[[nodiscard]] QString stepNote(const PlanStep& step, bool openEnded);
[[nodiscard]] QString leftOverText(const Plan& plan);
[[nodiscard]] QStringList planWorking(const PlanRequest& request, const Plan& plan);

} // namespace yendor::piety::words
