#pragma once

#include "core/piety/ledger/ledger.h"

namespace yendor::piety {

/// What a ledger's rows come to, each event counted once.
struct Tally {
    /// One that may be new counts as new.
    int prayers = 0;
    /// At an altar, as told by its messages or by the game's history. A crowning is not among them.
    int gifts = 0;
    /// In order, the refused ones too.
    QList<Offering> offerings{};
};

[[nodiscard]] Tally tallyOf(const QList<Row>& rows);

} // namespace yendor::piety
