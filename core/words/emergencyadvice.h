#pragma once

#include "core/game/emergency.h"
#include "core/words/alert.h"

namespace yendor::now {

/// A sentence for each way out, the best first; or one that says why nothing can be done.
[[nodiscard]] QStringList wayOutSentences(const Emergency& emergency, const GameAnalysis& analysis);

/// The trouble, the best way out, and no more of the others than can be read at a glance.
[[nodiscard]] Alert emergencyAlert(const Emergency& emergency, const GameAnalysis& analysis);
/// The same while the game asks whether to pray: its headline is then the key to answer with.
[[nodiscard]] Alert answeringPrayerPrompt(Alert alert, const Emergency& emergency, const GameAnalysis& analysis);

} // namespace yendor::now
