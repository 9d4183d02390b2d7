#pragma once

#include "core/read/frame/frame.h"
#include "core/read/terminal/screenreader.h"

namespace yendor::read {

/// A sight as the reader takes it.
[[nodiscard]] read::Frame screenOf(const ScreenUpdate& update);

} // namespace yendor::read
