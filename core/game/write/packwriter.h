#pragma once

#include "core/game/write/ledgeredit.h"

namespace yendor::read {

/// Notes a change of the luck item that the hero carries.
void writeLuckItem(LedgerEdit& edit, const Inventory& inventory);
/// Gives the planner the food, corpses and gold of an inventory.
void writePack(LedgerEdit& edit, const Inventory& inventory);

} // namespace yendor::read
