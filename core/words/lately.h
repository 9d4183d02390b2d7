#pragma once

#include "core/words/nowsummary.h"

namespace yendor::glance {

/// The ledger's last events and the staff's last uses, newest first. The board of amulets keeps no turns.
[[nodiscard]] QList<Line> lately(const Derived& derived, qsizetype most);

} // namespace yendor::glance
