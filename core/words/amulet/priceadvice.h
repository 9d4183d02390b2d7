#pragma once

#include "core/amulet/price.h"
#include "core/words/amulet/words.h"

namespace yendor::amulet::words {

[[nodiscard]] Advice priceAdvice(const Deal& deal, GameVersion version);
[[nodiscard]] QStringList priceWorking(const Deal& deal, GameVersion version);

} // namespace yendor::amulet::words
