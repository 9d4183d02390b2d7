#pragma once

#include "core/game/game.h"
#include "core/game/write/view.h"
#include "core/read/facts/versionproof.h"

namespace yendor {

/// How a screen stands to the game that is open.
enum class Continuity {
    Same,
    /// A page from further back in the same game's history.
    OldPage,
    /// An older screen of the same game, which has nothing to add.
    OldScreen,
    NewGame,
};

/// In doubt it is a new game: that leaves everything unknown, where the old game's numbers might call a prayer safe.
[[nodiscard]] Continuity continuityOf(const Game& game, const read::View& view,
                                      const std::optional<read::Welcome>& welcome, GameVersions fitting);

/// The latest turn that text has shown, or else that of the ledger's last row.
[[nodiscard]] int lastTurnRead(const Game& game);

} // namespace yendor
