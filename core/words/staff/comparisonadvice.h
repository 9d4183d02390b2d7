#pragma once

#include "core/staff/verdict.h"
#include "core/words/staff/words.h"

namespace yendor::staff::words {

[[nodiscard]] Advice comparisonAdvice(const ComparisonVerdict& verdict, const Comparison& comparison);
[[nodiscard]] QStringList comparisonWorking(const Comparison& comparison, int row);

} // namespace yendor::staff::words
