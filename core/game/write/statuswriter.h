#pragma once

#include "core/game/findings.h"
#include "core/game/game.h"
#include "core/game/write/view.h"

namespace yendor::read {

/// The hero's figures on the status line.
[[nodiscard]] Status statusIn(const View& view);
/// Passes them to every tool, with the hero's form and trouble.
void writeStatus(Game& game, Findings& findings, const View& view, Status status);

} // namespace yendor::read
