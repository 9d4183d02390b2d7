#pragma once

#include "core/amulet/verdict.h"
#include "core/game/gameanalysis.h"

namespace yendor {

/// The prayer verdict as it would be in some trouble.
[[nodiscard]] piety::PrayerVerdict prayerIn(piety::Trouble trouble, const GameAnalysis& analysis);

struct Strangling {
    amulet::EscapeVerdict escape{};
    /// At normal speed. Nothing if the messages do not tell.
    std::optional<int> actionsLeft{};
};

/// Nothing if the hero is not being strangled.
[[nodiscard]] std::optional<Strangling> stranglingOf(const GameAnalysis& analysis);

} // namespace yendor
