#pragma once

#include "core/piety/ledger/pack.h"
#include "core/read/facts/item.h"

namespace yendor::read {

/// The food or the corpses that an item is. A corpse's age is left unknown.
[[nodiscard]] std::optional<piety::Stock> edibleOf(const Item& item);
/// The amount, if it is gold.
[[nodiscard]] std::optional<int> coinsOf(const Item& item);
/// Something, unless it is gold, a corpse, or food that an altar may take.
[[nodiscard]] piety::Offering offeringOf(const Item& item);

} // namespace yendor::read
