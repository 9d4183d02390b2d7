#pragma once

#include "core/read/paste/splitter.h"

namespace yendor::read {

/// Joins each run of history pages of one game, which may overlap and may have been copied newest first.
[[nodiscard]] QList<PastedScreen> joinHistoryPages(QList<PastedScreen> screens);

} // namespace yendor::read
