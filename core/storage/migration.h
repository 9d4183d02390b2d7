#pragma once

#include "core/common/jsonfield.h"
#include "core/game/write/readerstate.h"

namespace yendor {

/// The `text` of a game in format 2, which was laid out otherwise. Throws InputError.
[[nodiscard]] read::ReaderState readerStateOfFormat2(const JsonField& text);

} // namespace yendor
