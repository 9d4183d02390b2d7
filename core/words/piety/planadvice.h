#pragma once

#include "core/piety/plan/planverdict.h"
#include "core/words/piety/words.h"

/// Words for "What do I offer?"
namespace yendor::piety::words {

[[nodiscard]] QString goalName(Goal goal);

/// The next thing to do, and then the rest of the plan; or why there is none.
[[nodiscard]] Advice planAdvice(const PlanVerdict& verdict);
/// What to do or beware of before a step.
[[nodiscard]] QString stepNote(const PlanStep& step, bool openEnded);
[[nodiscard]] QString leftOverText(const Plan& plan);
[[nodiscard]] QStringList planWorking(const PlanRequest& request, const Plan& plan);

} // namespace yendor::piety::words
