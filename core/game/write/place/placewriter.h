#pragma once

#include "core/game/write/gameedit.h"

/// Where the hero stands: on which altar, and whether in Gehennom.
namespace yendor::read {

/// Gives a place on the frame's level what is known of Gehennom there.
[[nodiscard]] piety::Place onThisLevel(piety::Place place, const ReaderState& state, const View& view);

/// FIQHack's travel cursor names an altar in place of the status line, so on a screen that shows no game.
void noteAltarUnderCursor(ReaderState& state, const Frame& frame);
/// Follows the hero from level to level. It comes before the frame's events, which may ask whether this is Sokoban.
void followLevel(GameEdit& edit);
/// Notes where the hero now stands. `arrival` is the altar that the messages end by stepping onto, and `altarProof` the
/// last new sentence to prove an altar.
void writePlace(GameEdit& edit, std::optional<piety::Place> arrival, std::optional<qsizetype> altarProof);

} // namespace yendor::read
