#pragma once

#include "core/staff/verdict.h"
#include "core/words/staff/words.h"

namespace yendor::staff::words {

/// "leaks 7 (sensed); 1 bonus damage"
[[nodiscard]] QString effectsText(const Step& step);
/// What a row did, in a few words. The headline is empty if nothing is worth saying.
[[nodiscard]] Advice actionAdvice(const ActionVerdict& verdict);
/// What an action would do.
[[nodiscard]] Advice previewAdvice(const ActionVerdict& verdict);
[[nodiscard]] QStringList stepWorking(int row, const State& before, const Action& action, const Step& step);

} // namespace yendor::staff::words
