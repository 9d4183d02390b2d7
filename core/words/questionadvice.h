#pragma once

#include "core/words/alert.h"

namespace yendor::now {

/// The answer to the game's question whether to pray, what to offer or what to put on. Of several choices the worst
/// leads.
[[nodiscard]] std::optional<Alert> questionAlert(const GameAnalysis& analysis);

} // namespace yendor::now
