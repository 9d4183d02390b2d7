#pragma once

#include "ui/charts/chartdata.h"
#include "ui/piety/scope.h"
#include "ui/tables/tablemodel.h"
#include "ui/widgets/meter.h"

/// A replayed ledger as a table and as a chart.
namespace yendor::ui::pietypage {

[[nodiscard]] QList<Column> ledgerColumns(GameVersion version);
[[nodiscard]] TableModel::Row ledgerCells(const Ledger& ledger, const QList<RowResult>& results, int row, Rules rules);
[[nodiscard]] ChartData pietyChart(const Ledger& ledger, const Replay& replayed, Rules rules);

[[nodiscard]] Gauge pietyGauge(const State& hero);

} // namespace yendor::ui::pietypage
