#pragma once

#include "core/piety/model/event.h"
#include "core/read/frame/frame.h"

namespace yendor::read {

/// The worst trouble that a status line shows in each of these games. Source: pray.c, in_trouble().
[[nodiscard]] piety::Trouble troubleOn(const StatusLine& status, GameVersions versions);

} // namespace yendor::read
