#pragma once

#include "core/game/gamesummary.h"
#include "core/words/advice.h"

/// A game's entry in the list of games.
namespace yendor::words {

/// The hero's name, or else the best that there is: "Sigrun", "valkyrie.json", "Example".
[[nodiscard]] QString gameName(const GameSummary& game);
/// "Valkyrie · 5.0.0"
[[nodiscard]] QString roleAndVersion(const GameSummary& game);
/// "Died on turn 8,412"
[[nodiscard]] Advice progressOf(const GameSummary& game);
/// "25 Dec, 15:04"
[[nodiscard]] QString dayAndTime(const QDateTime& time);

} // namespace yendor::words
