#pragma once

#include "core/staff/timeline.h"

namespace yendor::staff {

/// A Wizard who charges, is away for too long, overflows a little and then draws on the staff.
[[nodiscard]] Timeline exampleTimeline();

} // namespace yendor::staff
