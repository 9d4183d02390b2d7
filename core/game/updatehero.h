#pragma once

#include "core/game/game.h"

namespace yendor {

/// The one way to change the hero's figures, whether they are read or typed: it passes `news` to every tool.
/// Throws InputError at a limit.
void updateHero(Game& game, const Status& news);

/// Changes the ledger, and tells the other tools whatever that says of the hero.
void editLedger(Game& game, const std::function<void(piety::Ledger&)>& change);

} // namespace yendor
