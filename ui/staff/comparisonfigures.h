#pragma once

#include "core/staff/chargeplan.h"
#include "ui/tables/tablemodel.h"

namespace yendor::ui::staffpage {

[[nodiscard]] QList<Column> comparisonColumns();
/// The highest enchantment first, since those are the ones that players make.
[[nodiscard]] QList<TableModel::Row> comparisonRows(const staff::Comparison& comparison);

} // namespace yendor::ui::staffpage
