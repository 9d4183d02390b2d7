#pragma once

#include "core/game/write/gameedit.h"
#include "core/piety/model/artifacts.h"

namespace yendor::read {

/// Writes what a frame shows of the hero's standing apart from its events: enlightenment, the date, the conduct, the
/// game's own history, the way into the Quest, and artifacts by name.
void writeNotices(GameEdit& edit);

/// The artifact that a fact's {item}, and its {kind} if it has one, show an item to be; or null.
[[nodiscard]] const piety::nethack::Artifact* artifactIn(const Fact& fact, bool ofAnyKind = false);

} // namespace yendor::read
