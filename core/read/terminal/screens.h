#pragma once

#include "core/read/terminal/screenreader.h"
#include "core/read/frame/frame.h"

namespace yendor::read {

/// A sight as the reader takes it.
[[nodiscard]] read::Frame screenOf(const ScreenUpdate& update);

} // namespace yendor::read
