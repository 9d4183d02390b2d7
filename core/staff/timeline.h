#pragma once

namespace yendor::staff {

/// What the player has told us of their staff.
struct Timeline {
    friend bool operator==(const Timeline&, const Timeline&) = default;
};

} // namespace yendor::staff
