#pragma once

#include "core/common/distribution.h"
#include "core/common/range.h"

#include <memory>

/// The exact odds of the rolls that set the prayer timeout. Source: FIQHack rnd.h, rnz().
namespace yendor::piety {

[[nodiscard]] Range rnzBounds(qint64 scale);

/// The table of rnz(scale) + honours x rnz(1000). Each is worked out once, and any thread may ask for it.
[[nodiscard]] std::shared_ptr<const Distribution> sharedRoll(qint64 scale, int honours = 0);

} // namespace yendor::piety
