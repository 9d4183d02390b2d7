#pragma once

#include "core/amulet/verdict.h"
#include "core/words/amulet/words.h"

namespace yendor::amulet::words {

/// The best way out, and then a line for each.
[[nodiscard]] Advice escapeAdvice(const EscapeVerdict& verdict, Version version);

} // namespace yendor::amulet::words
