#pragma once

namespace yendor::amulet {

/// What the player has told us of this game's amulets.
struct Board {
    friend bool operator==(const Board&, const Board&) = default;
};

} // namespace yendor::amulet
