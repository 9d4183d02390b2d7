#pragma once

#include "core/read/frame/frame.h"

namespace yendor::read {

/// Joins each run of history pages of one game, which may overlap and may have been copied newest first.
[[nodiscard]] QList<Frame> joinHistoryPages(QList<Frame> screens);

} // namespace yendor::read
