#pragma once

#include "core/game/gamereader.h"
#include "core/words/link.h"

/// Words for what some game text did.
namespace yendor::words {

/// One line: "Read turn 323, 1 offering and 2 amulets." `before` and `after` are the game on either side of the text.
[[nodiscard]] QString summaryOf(const Findings& findings, const Game& before, const Game& after);

/// The page with most to say of it; none if the text only moved the hero's figures.
[[nodiscard]] std::optional<Link> destinationOf(const Findings& findings, const Game& after);

} // namespace yendor::words
