#pragma once

#include "core/amulet/board.h"
#include "core/amulet/version.h"
#include "core/common/rules.h"
#include "core/game/status.h"
#include "core/piety/ledger.h"
#include "core/staff/timeline.h"

namespace yendor {

/// One playthrough: only what the player told us. Everything else is derived by pure functions.
struct Game {
    amulet::Version version = amulet::Version::NetHack322;
    Rules rules = Rules::Game;
    amulet::Board amulets{};
    /// The hero is on no altar until one is named.
    piety::Ledger piety{.hero = {.place = {piety::Altar::None}}};
    staff::Timeline staff{};
    /// Change it through tell().
    Status status{};

    friend bool operator==(const Game&, const Game&) = default;
};

} // namespace yendor
