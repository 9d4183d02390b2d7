#pragma once

#include "core/staff/entry.h"

namespace yendor::staff {

/// A timeline with what each of its actions did.
struct History {
    /// A line of its table. The leak that a row begins with, and the overflow that it ends with, have their own.
    struct Line {
        enum class Kind { Leak, Deed, Overflow };

        int row = 0;
        Kind kind = Kind::Deed;
    };

    State start{};
    QList<Action> actions{};
    QList<Step> steps{};
    QList<Span> rows{};
    QList<Line> lines{};

    /// `action` may be one past the last, for the state now.
    [[nodiscard]] const State& before(qsizetype action) const { return action == 0 ? start : steps[action - 1].after; }
    /// The index of the action that a line is about.
    [[nodiscard]] qsizetype actionOn(qsizetype line) const { return rows[lines[line].row].end - 1; }
    /// The row as it would be logged.
    [[nodiscard]] Entry entryAt(int row) const;
    [[nodiscard]] const State& now() const { return before(steps.size()); }
};

[[nodiscard]] History historyOf(const Timeline& timeline);

} // namespace yendor::staff
