#pragma once

#include "core/game/findings.h"
#include "core/game/game.h"
#include "core/game/write/view.h"

namespace yendor::read {

/// Writes a frame's amulets onto the board, and whether one is strangling the hero into `status`. It comes after the
/// pack has been followed, from `packBefore`. `answers` are the player's, to Findings::hiddenAppearances.
/// Throws InputError if the board is full.
void writeAmulets(Game& game, Findings& findings, const QList<amulet::HiddenAppearance>& answers, const View& view,
                  QList<amulet::Mention> mentions, const Inventory& packBefore, Status& status);

} // namespace yendor::read
