#pragma once

#include "core/staff/history.h"
#include "ui/charts/chartdata.h"

namespace yendor::ui::staffpage {

/// The staff's energy and the hero's through a run, its leaks and overflows, and what comes next if nothing is done.
[[nodiscard]] ChartData runChart(const staff::History& history);

} // namespace yendor::ui::staffpage
