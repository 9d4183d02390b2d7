#pragma once

#include "core/game/write/gameedit.h"
#include "core/game/write/ledger/rowmerge.h"

namespace yendor::read {

struct Events {
    QList<FoundRow> rows{};
    /// The last of the new sentences to prove an altar underfoot.
    std::optional<qsizetype> altarProof{};
};

/// The events that a frame's sentences tell of. New ones that finish the ledger's last event are written into its row.
[[nodiscard]] Events scanEvents(GameEdit& edit);

} // namespace yendor::read
