#pragma once

#include "core/piety/ledger/ledger.h"

namespace yendor::piety {

/// What a ledger's rows come to, each event counted once.
struct Tally {
    /// One that may be new counts as new.
    int prayers = 0;

    /// The refused ones too.
    int offerings = 0;
};

[[nodiscard]] Tally tallyOf(const Rows& rows);
/// What each of its offerings was, in order.
[[nodiscard]] QList<Offering> offeredIn(const Rows& rows);
/// At an altar, as told by its messages or by the game's history. A crowning is not among them.
[[nodiscard]] int giftsIn(const Rows& rows);

} // namespace yendor::piety
