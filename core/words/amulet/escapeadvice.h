#pragma once

#include "core/game/emergency.h"
#include "core/words/amulet/words.h"

namespace yendor::amulet::words {

/// The best way out, and then a line for each.
[[nodiscard]] Advice escapeAdvice(const Strangling& strangling, GameVersion version);

} // namespace yendor::amulet::words
