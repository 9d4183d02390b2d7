#pragma once

#include "core/game/game.h"
#include "core/game/write/view.h"

namespace yendor::read {

/// Gives the ledger's starting hero what the text says of them, and whether the game was seen from its start.
void writeHero(Game& game, const View& view, const std::optional<Welcome>& welcome);

} // namespace yendor::read
