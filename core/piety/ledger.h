#pragma once

namespace yendor::piety {

/// What the player has told us of their hero and god.
struct Ledger {
    friend bool operator==(const Ledger&, const Ledger&) = default;
};

} // namespace yendor::piety
