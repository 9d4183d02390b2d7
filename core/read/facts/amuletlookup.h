#pragma once

#include "core/amulet/search.h"

namespace yendor::amulet {

/// findAmulets() for whatever a player types or pastes into a search. An item's line is read as the game means it, so
/// its label and name prove nothing, and one that is not identified could be any ordinary amulet.
[[nodiscard]] QList<Match> lookUpAmulets(const QString& text, GameVersion version);

/// The amulet that the text asks for, if this version lacks it and has nothing that fits as well.
[[nodiscard]] std::optional<Kind> absentAmuletIn(const QString& text, GameVersion version);

/// The version whose changes the text asks for, as "what changed in 5.0" does. "What's new" means `chosen`.
[[nodiscard]] std::optional<GameVersion> changesAskedFor(const QString& text, GameVersion chosen);

} // namespace yendor::amulet
