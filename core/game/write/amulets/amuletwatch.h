#pragma once

#include "core/game/game.h"
#include "core/game/write/amulets/boardeditor.h"
#include "core/game/write/view.h"

namespace yendor::read {

/// Follows which amulet is worn through a frame's new facts, and credits it with what befalls the hero. Returns whether
/// the hero is being strangled. Source: do_wear.c, Amulet_on(); zap.c, buzz().
[[nodiscard]] bool watchAmulets(Game& game, Findings& findings, const View& view, const Inventory& packBefore);

} // namespace yendor::read
