#pragma once

#include "core/game/game.h"

namespace yendor {

/// Makes in `onto` the change that turned `from` into `to`, where `onto` is `from` after more of the game was followed.
/// Where both changed the same thing, `onto` stands.
[[nodiscard]] Game withChange(Game onto, Game from, Game to);

/// Whether all that happened between the two is that turns passed, and the hero's figures moved.
[[nodiscard]] bool onlyTimePassed(const Game& before, const Game& after);

} // namespace yendor
