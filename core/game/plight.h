#pragma once

#include "core/amulet/verdict.h"
#include "core/game/derived.h"

namespace yendor {

/// The prayer verdict as it would be in some trouble.
[[nodiscard]] piety::PrayerVerdict prayerIn(piety::Trouble trouble, const Derived& derived);
/// The ways out, if the hero is being strangled.
[[nodiscard]] std::optional<amulet::EscapeVerdict> stranglingOf(const Derived& derived);

} // namespace yendor
