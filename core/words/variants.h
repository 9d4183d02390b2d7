#pragma once

#include "core/read/facts/variants.h"

namespace yendor::words {

/// "EvilHack is not covered."
[[nodiscard]] QString variantHeadline(const read::Variant& variant);
/// Why not to go by the almanac's answers in that game.
[[nodiscard]] QString variantWarning();

} // namespace yendor::words
