#pragma once

#include "core/amulet/board.h"

namespace yendor::amulet {

/// Four amulets and an identity. It uses only what every version has.
[[nodiscard]] Board exampleBoard();

} // namespace yendor::amulet
