#pragma once

#include "core/piety/ledger/ledger.h"

namespace yendor::piety::fiqhack {

/// A Valkyrie who prayed not long ago, and has since found an altar.
[[nodiscard]] Ledger exampleLedger();

} // namespace yendor::piety::fiqhack
