#pragma once

#include "core/game/write/ledgeredit.h"

namespace yendor::read {

struct SeenPack {
    /// The frame ends a list of the whole pack.
    bool isWhole = false;
    bool listsGold = false;
    QSet<qsizetype> usedLines{};
};

/// Takes in what a frame's lists show of the pack and the floor, after its messages.
SeenPack seePack(ReaderState& state, const View& view);

/// Does that, and writes what has changed into the ledger: the luck item, and the planner's food, corpses and gold.
/// `before` is the state before the frame's messages.
void writePack(LedgerEdit& edit, const ReaderState& before);

/// Names the last offering, if the game hid the answer and this frame shows which of the choices has gone.
void nameHiddenOffering(LedgerEdit& edit);

} // namespace yendor::read
