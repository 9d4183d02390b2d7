#pragma once

#include "core/game/game.h"
#include "core/game/write/view.h"
#include "core/piety/ledger/tracker.h"

/// What keeps Game::journal. Each function works out odds only on the rare screen that needs them.
namespace yendor::read {

/// A prayer or a death. Call it after writeEnding(), while the ledger and the status are still as they were before.
void notePrayerOrDeath(Game& game, const View& view, piety::Replayer& replayer);

/// An amulet of unknown type that has been put on since the board was `before`.
void noteAmulet(Game& game, const amulet::Board& before);

/// The start or the end of a major trouble. Call it once the game has this screen's status.
void noteTrouble(Game& game, const View& view, piety::Replayer& replayer);

} // namespace yendor::read
