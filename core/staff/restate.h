#pragma once

#include "core/staff/timeline.h"

namespace yendor::staff {

/// Changes a figure for the whole run, where adding `setting` would change it from now on. The setting replaces the
/// last action that sets the same thing, or else goes into the start. A hero who starts with full energy still does.
void restate(Timeline& timeline, const Action& setting);

/// The hit points as last given, before any overflow since.
[[nodiscard]] int statedHp(const Timeline& timeline);

} // namespace yendor::staff
