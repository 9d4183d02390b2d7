#pragma once

#include "core/common/distribution.h"
#include "core/common/range.h"

#include <memory>

/// The exact odds of the rolls that set the prayer timeout. Source: FIQHack rnd.h and NetHack rnd.c, rnz().
namespace yendor::piety {

/// The most by which rnz() multiplies its stretch: always this in FIQHack, and in NetHack at level 30.
inline constexpr qint64 mostExponent = 10;

[[nodiscard]] Range rnzBounds(qint64 scale, qint64 top = mostExponent);

/// The table of rnz(scale) + honours x rnz(1000). Each is worked out once, and any thread may ask for it.
[[nodiscard]] std::shared_ptr<const Distribution> sharedRoll(qint64 scale, int honours = 0, qint64 top = mostExponent);

} // namespace yendor::piety
