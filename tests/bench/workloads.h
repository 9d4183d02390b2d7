#pragma once

#include "core/game/game.h"

/// Inputs of any size that look like a real game's.
namespace yendor::bench {

/// Offerings with a prayer now and then. No row records a message, so piety and timeout stay uncertain.
[[nodiscard]] piety::Ledger ledgerOf(int events);
/// Charging, waiting with regeneration, casting and fighting.
[[nodiscard]] staff::Timeline timelineOf(int events);
/// A FIQHack message history: fighting, an amulet now and then, and an offering in about every 500 bytes.
[[nodiscard]] QString historyOf(int bytes);

} // namespace yendor::bench
