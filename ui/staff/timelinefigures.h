#pragma once

#include "core/staff/replay.h"
#include "ui/staff/scope.h"
#include "ui/widgets/chartdata.h"
#include "ui/widgets/tablemodel.h"

namespace yendor::ui::staffpage {

/// A timeline with what each of its actions did.
struct History {
    staff::State start{};
    QList<staff::Action> actions{};
    QList<staff::Step> steps{};

    /// `row` may be one past the last, for the state now.
    [[nodiscard]] const staff::State& before(qsizetype row) const { return row == 0 ? start : steps[row - 1].after; }
    [[nodiscard]] const staff::State& now() const { return before(steps.size()); }
};

[[nodiscard]] QList<Column> stepColumns();
[[nodiscard]] TableModel::Row stepRow(const History& history, int row);

/// A figure charted alone gets an axis that fits it.
enum class Charted { All, Stored, Energy, Hp };
[[nodiscard]] ChartData timelineChart(const History& history, Charted charted);

} // namespace yendor::ui::staffpage
