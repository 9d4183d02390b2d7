#pragma once

#include "core/piety/plan/verdict.h"

#include <QPointF>

namespace yendor::piety {

/// The least chance of a safe prayer (y) after waiting some turns (x), until it is very safe for the verdict's own
/// trouble. Empty if it is safe already, or if waiting cannot make it so.
[[nodiscard]] QList<QPointF> prayerForecast(const Knowledge& now, const PrayerVerdict& verdict, Trouble trouble);

} // namespace yendor::piety
