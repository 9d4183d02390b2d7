#pragma once

#include "core/game/findings.h"
#include "core/game/game.h"
#include "core/game/write/view.h"

namespace yendor::read {

/// Writes a frame's amulets onto the board, and whether one is strangling the hero into `status`.
/// `answers` are the player's, to Findings::hiddenAppearances. Throws InputError if the board is full.
void writeAmulets(Game& game, Findings& findings, const QList<amulet::HiddenAppearance>& answers, const View& view,
                  const QList<amulet::Mention>& mentions, Status& status);

} // namespace yendor::read
