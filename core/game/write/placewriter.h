#pragma once

#include "core/game/write/ledgeredit.h"

namespace yendor::read {

/// Notes where the hero now stands. `arrival` is the altar that the messages end by stepping onto, and `altarProof` the
/// last new sentence to prove an altar.
void writePlace(LedgerEdit& edit, std::optional<piety::Place> arrival, std::optional<qsizetype> altarProof);

} // namespace yendor::read
