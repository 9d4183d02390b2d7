#pragma once

#include "core/game/status.h"
#include "core/staff/timeline.h"

namespace yendor {

/// The staff's part of tell(). Until the timeline has begun, `news` is of its starting hero. From then on it becomes
/// rows at the end, in place of those that earlier news left there. Throws InputError at the limit of rows.
void tellStaff(staff::Timeline& timeline, const Status& news);

/// What an action that is added at the timeline's end says of the hero as they are now.
[[nodiscard]] Status newsIn(const staff::Action& action);

} // namespace yendor
