#pragma once

#include "ui/charts/chartdata.h"

namespace yendor::ui {

/// The span of an axis, which is never empty. Its ticks are the multiples of `step`.
struct ChartScale {
    double least = 0;
    double most = 1;
    double step = 1;

    /// 0 at `least` and 1 at `most`.
    [[nodiscard]] double shareOf(double value) const { return (value - least) / (most - least); }
    [[nodiscard]] bool contains(double value) const { return least <= value && value <= most; }
};

/// Fits one axis of `data`, with at most about `mostTicks` ticks at 1, 2 or 5 times a power of ten.
[[nodiscard]] ChartScale fitScale(const ChartData& data, Qt::Orientation orientation, int mostTicks);

/// A value in the axis's format.
[[nodiscard]] QString axisText(const ChartAxis& axis, double value);

/// About `most` of the points, keeping both ends and every peak and trough.
[[nodiscard]] QList<QPointF> thinned(const QList<QPointF>& points, qsizetype most);

} // namespace yendor::ui
