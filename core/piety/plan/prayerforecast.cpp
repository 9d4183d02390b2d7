#include "core/piety/plan/prayerforecast.h"

namespace yendor::piety {

QList<QPointF> prayerForecast(const Knowledge& now, const PrayerVerdict& verdict, Trouble trouble)
{
    constexpr qint64 shortestSpan = 400;
    constexpr qint64 samples = 40;
    const qint64 wait = verdict.waitVerySafe.value_or(verdict.waitFairlySafe.value_or(0));
    const qint64 span = std::max(shortestSpan, wait * 11 / 10);
    QList<QPointF> points;
    for (qint64 sample = 0; verdict.waitFairlySafe > 0 && sample <= samples; ++sample) {
        const qint64 turns = span * sample / samples;
        points.emplaceBack(static_cast<double>(turns), safeChanceAfter(now, turns, trouble).least);
    }
    return points;
}

} // namespace yendor::piety
