#pragma once

#include "core/game/game.h"
#include "core/game/write/view.h"

namespace yendor::read {

/// Tells the ledger what was not watched: the turns missing before this frame, and messages or a turn that it does not
/// show. `restored` is whether the frame welcomes the hero back. It comes before the frame's own rows.
void writeUnwatched(Game& game, const View& view, bool restored);

} // namespace yendor::read
