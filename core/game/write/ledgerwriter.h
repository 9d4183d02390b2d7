#pragma once

#include "core/piety/ledger/tracker.h"
#include "core/game/write/readerstate.h"
#include "core/game/write/view.h"

#include <QSet>

namespace yendor::read {

/// What a screen did to the ledger.
struct LedgerNews {
    /// The rows that it added or filled in.
    QList<piety::Row> rows{};
    /// The events that the ledger had already.
    qsizetype repeats = 0;
    QSet<qsizetype> usedLines{};
};

/// Writes a FIQHack screen into the ledger: its events, the hero's god, place and luck item, and the pack. `replayer`
/// goes by the game's rules. Throws InputError past the limit on events.
[[nodiscard]] LedgerNews writeLedger(piety::Ledger& ledger, ReaderState& memory, const View& view,
                                     piety::Replayer& replayer);

/// Gives the starting hero whatever the text says that is not known yet.
void nameHero(piety::Ledger& ledger, const Identity& identity);

} // namespace yendor::read
