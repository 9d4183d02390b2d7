#pragma once

#include "core/piety/plan/order.h"
#include "core/piety/plan/planverdict.h"
#include "ui/charts/chartdata.h"
#include "ui/piety/scope.h"
#include "ui/tables/tablemodel.h"

/// FIQHack's plans and NetHack's orders of corpses, as tables and a chart.
namespace yendor::ui::pietypage {

[[nodiscard]] QList<Column> planColumns();
[[nodiscard]] QList<TableModel::Row> planRows(const PlanVerdict& verdict);

[[nodiscard]] QList<Column> orderColumns();
[[nodiscard]] QList<TableModel::Row> orderRows(const nethack::OfferingOrder& order);
/// The chance of a gift by the number of such corpses offered. It has no series if something blocks a gift.
[[nodiscard]] ChartData giftChart(const Knowledge& now, const Corpse& corpse);

} // namespace yendor::ui::pietypage
