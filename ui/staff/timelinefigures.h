#pragma once

#include "core/staff/entry.h"
#include "core/staff/verdict.h"
#include "ui/staff/scope.h"
#include "ui/widgets/chartdata.h"
#include "ui/widgets/meter.h"
#include "ui/widgets/tablemodel.h"

namespace yendor::ui::staffpage {

/// A timeline with what each of its actions did.
struct History {
    staff::State start{};
    QList<staff::Action> actions{};
    QList<staff::Step> steps{};
    QList<staff::Span> rows{};

    /// `action` may be one past the last, for the state now.
    [[nodiscard]] const staff::State& before(qsizetype action) const
    {
        return action == 0 ? start : steps[action - 1].after;
    }
    [[nodiscard]] staff::Entry entryAt(int row) const;
    [[nodiscard]] const staff::State& now() const { return before(steps.size()); }
};

[[nodiscard]] Gauge chargeGauge(const staff::Verdict& verdict, Tone tone);

[[nodiscard]] QList<Column> stepColumns();
[[nodiscard]] TableModel::Row stepRow(const History& history, int row);

/// A figure charted alone gets an axis that fits it.
enum class Charted { Stored, Energy, Hp, All };
[[nodiscard]] ChartData timelineChart(const History& history, Charted charted);

} // namespace yendor::ui::staffpage
