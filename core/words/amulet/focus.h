#pragma once

#include "core/words/amulet/words.h"

namespace yendor::amulet::words {

/// A place on the board. With neither index, it is an appearance of which nothing is recorded.
struct Focus {
    Look look{};
    /// In Board::amulets.
    std::optional<qsizetype> amulet{};
    /// In Board::identities, for an identity that has no amulet.
    std::optional<qsizetype> identity{};
};

} // namespace yendor::amulet::words
