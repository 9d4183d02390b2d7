#pragma once

#include "core/game/write/gameedit.h"

/// Pastes that join no earlier text, and so can be set only against the ledger. A recording never needs these.
namespace yendor::read {

/// Whether the frame may be showing what the ledger ends with: a window may have hidden the join, or the ledger may
/// come from a file that kept no sentences.
[[nodiscard]] bool mayRepeatLedger(const GameEdit& edit);
/// If so, marks the rows that the ledger may have already.
void doubtRepeats(const GameEdit& edit, QList<FoundRow>& rows);
/// A history that gives each event its turn takes the place of the doubtful rows within its span.
void settleDoubts(GameEdit& edit, QList<FoundRow>& rows);

} // namespace yendor::read
