#pragma once

#include "core/game/game.h"
#include "core/game/write/view.h"

namespace yendor::read {

/// Follows the major troubles and their counts, and gives the ledger the worst trouble. Call it once the frame's status
/// has been written, and before the reader's state has moved on.
///
/// resources/data/troubles.tsv has a row for each condition of the status line that is a major trouble: the `games`
/// that show it, the fewest `actions` that are left as it begins, and the `longest` that it can last, in turns.
void writeTroubles(Game& game, const View& view);

} // namespace yendor::read
