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

/// How far apart two turns may be and still mark the same moment of a game. A typed turn is a rough one.
inline constexpr int turnSlack = 100;

/// Allows for a status line, which may cut a long name short.
[[nodiscard]] bool isSameName(const QString& one, const QString& other);
/// Whether the screen's hero or version rules this game out, whatever its turn.
[[nodiscard]] bool isOtherHero(const Game& game, const read::View& view);

/// In doubt it is a new game: that leaves everything unknown, where the old game's numbers might call a prayer safe.
[[nodiscard]] Continuity continuityOf(const Game& game, const read::View& view);

/// The latest turn that text has shown, or else that of the ledger's last row.
[[nodiscard]] int lastTurnRead(const Game& game);

} // namespace yendor
