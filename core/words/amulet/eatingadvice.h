#pragma once

#include "core/amulet/eating.h"
#include "core/words/amulet/words.h"

namespace yendor::amulet::words {

/// "3 amulets"
[[nodiscard]] QString amuletCount(int count);
[[nodiscard]] Advice eatingAdvice(const EatingVerdict& verdict, Ruleset ruleset);

} // namespace yendor::amulet::words
