#pragma once

#include "core/game/write/gameedit.h"
#include "core/game/write/ledger/rowmerge.h"

namespace yendor::read {

/// Takes the rows for single kills and lapses out of those found, and sums them up in the reader's memory. The sum is
/// written only when it matters: before a deed that may lower the record, or if the ledger's least record is too high
/// for it, or is lower than any rule asks for. `mayRepeat` is whether the text may be showing old kills again.
void tallyKills(GameEdit& edit, QList<FoundRow>& rows, bool mayRepeat);

} // namespace yendor::read
