#pragma once

#include "core/staff/chargeplan.h"
#include "ui/charts/chartdata.h"
#include "ui/staff/scope.h"
#include "ui/tables/tablemodel.h"

namespace yendor::ui::staffpage {

[[nodiscard]] ChartData sweepChart(const ChargePlan& plan);
[[nodiscard]] ChartData storedChart(const ChargePlan& plan);
[[nodiscard]] ChartData doneChart(const ChargePlan& plan);

[[nodiscard]] QList<Column> ruleColumns();
/// In the order of the sweep's rules.
[[nodiscard]] QList<TableModel::Row> ruleRows(const Sweep& sweep);

} // namespace yendor::ui::staffpage
