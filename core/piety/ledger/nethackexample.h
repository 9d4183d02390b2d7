#pragma once

#include "core/piety/ledger/ledger.h"

namespace yendor::piety::nethack {

/// A Valkyrie of 3.6.7 who prayed not long ago, and has since found an altar.
[[nodiscard]] Ledger exampleLedger();

} // namespace yendor::piety::nethack
