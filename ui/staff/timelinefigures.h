#pragma once

#include "core/staff/history.h"
#include "core/staff/verdict.h"
#include "ui/charts/chartdata.h"
#include "ui/staff/scope.h"
#include "ui/tables/tablemodel.h"
#include "ui/widgets/meter.h"

namespace yendor::ui::staffpage {

[[nodiscard]] Gauge chargeGauge(const Verdict& verdict, Tone tone);

[[nodiscard]] QList<Column> stepColumns();
[[nodiscard]] TableModel::Row stepRow(const History& history, int row);

/// A figure charted alone gets an axis that fits it.
enum class Charted { Stored, Energy, Hp, All };
[[nodiscard]] ChartData timelineChart(const History& history, Charted charted);

} // namespace yendor::ui::staffpage
