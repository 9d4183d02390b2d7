#pragma once

#include "core/read/frame/frame.h"

namespace yendor::text {

/// Joins each run of history pages of one game, which may overlap and may have been copied newest first.
[[nodiscard]] QList<Screen> joinHistoryPages(QList<Screen> screens);

} // namespace yendor::text
