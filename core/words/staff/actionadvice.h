#pragma once

#include "core/staff/verdict.h"
#include "core/words/staff/words.h"

namespace yendor::staff::words {

/// What a row did, in a few words, with the rest as details. `before` is the state just before its action.
[[nodiscard]] Advice rowAdvice(const ActionVerdict& verdict, const State& before);
/// What an action would do.
[[nodiscard]] Advice previewAdvice(const ActionVerdict& verdict);
[[nodiscard]] QStringList stepWorking(int row, const State& before, const Action& action, const Step& step);

} // namespace yendor::staff::words
