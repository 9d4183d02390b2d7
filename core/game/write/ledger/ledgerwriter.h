#pragma once

#include "core/game/write/ledgeredit.h"

#include <QSet>

namespace yendor::read {

/// Writes a frame into the ledger: its events, the hero's god, place and luck item, and the pack. `replayer`
/// goes by the game's rules. Throws InputError past the limit on events.
[[nodiscard]] LedgerNews writeLedger(piety::Ledger& ledger, ReaderState& memory, const View& view,
                                     piety::Replayer& replayer);

} // namespace yendor::read
