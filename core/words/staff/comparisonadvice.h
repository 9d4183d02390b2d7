#pragma once

#include "core/staff/verdict.h"
#include "core/words/staff/words.h"

namespace yendor::staff::words {

[[nodiscard]] Advice comparisonAdvice(const ComparisonVerdict& verdict, const Comparison& comparison);
/// A word or two on a staff that stands out, for better or worse; empty for the rest.
[[nodiscard]] Advice enchantmentRemark(const Comparison& comparison, const Comparison::Row& row);
[[nodiscard]] QStringList comparisonWorking(const Comparison& comparison, int row);

} // namespace yendor::staff::words
