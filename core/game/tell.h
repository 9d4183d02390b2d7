#pragma once

#include "core/game/game.h"

namespace yendor {

/// The one way to change the hero's figures, whether they are read or typed: it passes `news` to every tool.
/// Throws InputError at a limit.
void tell(Game& game, const Status& news);

} // namespace yendor
