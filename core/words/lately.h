#pragma once

#include "core/words/nowsummary.h"

namespace yendor::now {

/// The ledger's last events and the staff's last uses, newest first. The board of amulets keeps no turns.
[[nodiscard]] QList<Line> lately(const GameAnalysis& analysis, qsizetype most);

} // namespace yendor::now
