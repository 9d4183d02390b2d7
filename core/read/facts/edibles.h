#pragma once

#include "core/piety/ledger/ledger.h"

namespace yendor::read {

/// The food or corpses that an item's name starts with, such as "2 uncursed lembas wafers" or "Medusa's corpse".
/// A corpse's age is left unknown.
[[nodiscard]] std::optional<piety::Stock> readEdible(const QString& name);

/// The amount that an item's name starts with, such as "1104 gold pieces".
[[nodiscard]] std::optional<int> readCoins(const QString& name);

} // namespace yendor::read
