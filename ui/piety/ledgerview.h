#pragma once

#include "ui/piety/scope.h"
#include "ui/widgets/chartdata.h"
#include "ui/widgets/tablemodel.h"

/// A replayed ledger as a table and as a chart.
namespace yendor::ui::pietypage {

[[nodiscard]] QList<Column> ledgerColumns();
/// Row 0 is the starting hero, and row n the ledger's nth.
[[nodiscard]] TableModel::Row ledgerCells(const Ledger& ledger, const QList<RowResult>& results, int row, Rules rules);
[[nodiscard]] ChartData pietyChart(const Ledger& ledger, const Replay& replayed, Rules rules);

} // namespace yendor::ui::pietypage
