#pragma once

#include "core/read/terminal/screenreader.h"
#include "core/read/frame/frame.h"

namespace yendor::follow {

/// A sight as the reader takes it.
[[nodiscard]] text::Screen screenOf(const Sight& sight);

} // namespace yendor::follow
