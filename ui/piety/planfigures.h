#pragma once

#include "core/words/piety/goalanswer.h"
#include "ui/charts/chartdata.h"
#include "ui/piety/scope.h"
#include "ui/tables/tablemodel.h"

/// The planner's table and charts.
namespace yendor::ui::pietypage {

[[nodiscard]] QList<TableModel::Row> stepRows(const QList<StepWords>& steps);
/// The chance of a safe prayer over the coming turns, in the hero's trouble and any worse.
[[nodiscard]] ChartData prayerChart(const Knowledge& now, const PrayerVerdict& verdict, Trouble trouble);
/// The chance of a gift by the number of such corpses offered. It has no series if something blocks a gift.
[[nodiscard]] ChartData giftChart(const Knowledge& now, const Corpse& corpse);

} // namespace yendor::ui::pietypage
