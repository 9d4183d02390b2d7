#pragma once

#include "core/piety/plan/verdict.h"
#include "core/words/piety/words.h"

namespace yendor::piety::words {

/// What a safe prayer needs, each as it stands now: "Luck 4", "Odin is calm", "Prayed 390 turns ago". The detail is the
/// rule. The place is left out while nothing speaks against it.
[[nodiscard]] QList<Advice> conditionChips(const PrayerVerdict& verdict);

} // namespace yendor::piety::words
