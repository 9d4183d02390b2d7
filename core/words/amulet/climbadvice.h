#pragma once

#include "core/amulet/climb.h"
#include "core/words/amulet/words.h"

namespace yendor::amulet::words {

[[nodiscard]] Advice climbAdvice(const ClimbVerdict& verdict, Ruleset ruleset);
[[nodiscard]] QStringList climbWorking(const ClimbVerdict& verdict, Ruleset ruleset);

} // namespace yendor::amulet::words
