#pragma once

#include "core/piety/ledger/ledgerlines.h"
#include "ui/charts/chartdata.h"
#include "ui/piety/scope.h"
#include "ui/tables/tablemodel.h"

/// A replayed ledger as a table and as a chart.
namespace yendor::ui::pietypage {

[[nodiscard]] QList<Column> ledgerColumns(const Ledger& ledger);
/// `lead` goes before the title.
[[nodiscard]] TableModel::Row ledgerCells(const LedgerLine& line, const QString& lead, const Ledger& ledger,
                                          const QList<RowResult>& results, Rules rules);
/// Piety, or else luck, by turns. It is empty until that is known on two different turns.
[[nodiscard]] ChartData ledgerChart(const QList<LedgerLine>& lines, const Ledger& ledger, const Replay& replayed);

} // namespace yendor::ui::pietypage
