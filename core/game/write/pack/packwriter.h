#pragma once

#include "core/game/write/gameedit.h"

namespace yendor::read {

/// Takes in what a frame's lists show of the pack and the floor, after its messages. Returns whether it ends a list
/// of the whole pack.
bool seePack(ReaderState& state, const View& view);

/// Does that, and writes what has changed into the ledger: the luck item, and the planner's food, corpses and gold.
void writePack(GameEdit& edit);

/// Names the last offering, if the game hid the answer and this frame shows which of the choices has gone from
/// the pack as it was `before`.
void nameHiddenOffering(GameEdit& edit, const Inventory& before);

} // namespace yendor::read
