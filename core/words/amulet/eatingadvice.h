#pragma once

#include "core/amulet/eating.h"
#include "core/words/amulet/words.h"

namespace yendor::amulet::words {

[[nodiscard]] Advice eatingAdvice(const EatingVerdict& verdict);
[[nodiscard]] QStringList eatingWorking(const EatingVerdict& verdict, GameVersion version);

} // namespace yendor::amulet::words
