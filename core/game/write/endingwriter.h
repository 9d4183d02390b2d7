#pragma once

#include "core/game/game.h"
#include "core/game/write/view.h"

namespace yendor::read {

/// Notes that play has stopped, or that it goes on after all. Call it before the game takes in the rest of the screen.
void writeEnding(Game& game, const View& view);

/// The same from what a game prints once its screen is gone: a farewell, a tombstone, a summary.
void writeFarewell(Game& game, const Frame& screen);

} // namespace yendor::read
