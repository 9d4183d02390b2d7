#pragma once

#include "core/staff/chargeplan.h"
#include "ui/staff/scope.h"
#include "ui/tables/tablemodel.h"

namespace yendor::ui::staffpage {

[[nodiscard]] QList<Column> comparisonColumns();
[[nodiscard]] QList<TableModel::Row> comparisonRows(const Comparison& comparison);
/// Explains the mark on figures that depend on the reading.
[[nodiscard]] QString comparisonLegend(Reading reading);

} // namespace yendor::ui::staffpage
