#pragma once

#include "core/staff/entry.h"

namespace yendor::staff {

/// A timeline with what each of its actions did.
struct History {
    State start{};
    QList<Action> actions{};
    QList<Step> steps{};
    QList<Span> rows{};

    /// `action` may be one past the last, for the state now.
    [[nodiscard]] const State& before(qsizetype action) const { return action == 0 ? start : steps[action - 1].after; }
    [[nodiscard]] Entry entryAt(int row) const;
    [[nodiscard]] const State& now() const { return before(steps.size()); }
};

[[nodiscard]] History historyOf(const Timeline& timeline);

} // namespace yendor::staff
