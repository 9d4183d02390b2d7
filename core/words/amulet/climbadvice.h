#pragma once

#include "core/amulet/climb.h"
#include "core/words/amulet/words.h"

namespace yendor::amulet::words {

[[nodiscard]] Advice climbAdvice(const ClimbVerdict& verdict, Ruleset ruleset);
/// What the mysterious force is.
[[nodiscard]] QString forceText(GameVersion version);
[[nodiscard]] QStringList climbWorking(const ClimbVerdict& verdict, Ruleset ruleset);

} // namespace yendor::amulet::words
