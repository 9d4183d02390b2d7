#pragma once

#include "core/common/gameversion.h"
#include "core/common/rules.h"

namespace yendor::amulet {

/// The game, and whose word counts for it.
struct Ruleset {
    GameVersion version = GameVersion::NetHack322;
    Rules rules = Rules::Game;

    /// The spoiler describes 3.2.2 alone; every other version follows the game under either setting.
    [[nodiscard]] constexpr bool hasSpoiler() const { return version == GameVersion::NetHack322; }
    [[nodiscard]] constexpr bool followsSpoiler() const { return hasSpoiler() && rules == Rules::Published; }
    /// The same version with the switch thrown the other way.
    [[nodiscard]] constexpr Ruleset opposite() const
    {
        return {version, rules == Rules::Game ? Rules::Published : Rules::Game};
    }
};

} // namespace yendor::amulet
