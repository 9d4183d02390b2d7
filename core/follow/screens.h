#pragma once

#include "core/follow/watcher.h"
#include "core/text/screen/screen.h"

namespace yendor::follow {

/// A sight as the reader takes it.
[[nodiscard]] text::Screen screenOf(const Sight& sight);

} // namespace yendor::follow
