#include "ui/charts/chartscale.h"

#include "core/words/format.h"

#include <cmath>
#include <limits>

namespace yendor::ui {
namespace {

struct Extent {
    double least = std::numeric_limits<double>::infinity();
    double most = -std::numeric_limits<double>::infinity();

    void include(double value)
    {
        if (std::isfinite(value)) {
            least = std::min(least, value);
            most = std::max(most, value);
        }
    }
};

Extent extentOf(const ChartData& data, bool horizontal)
{
    Extent extent;
    for (const ChartSeries& series : data.series) {

        for (const QList<QPointF>* points : {&series.points, &series.upper}) {
            for (const QPointF& point : *points) {
                extent.include(horizontal ? point.x() : point.y());
            }
        }
    }
    for (const ChartMark& mark : data.marks) {
        extent.include(horizontal ? mark.at.x() : mark.at.y());
    }
    for (const ChartLine& line : horizontal ? data.verticalLines : data.horizontalLines) {
        if (line.alwaysInView) {
            extent.include(line.value);
        }
    }
    if ((horizontal ? data.x : data.y).includeZero || extent.least > extent.most) {
        extent.include(0);
    }
    return extent;
}

double roundStep(double rough)
{
    const double power = std::pow(10.0, std::floor(std::log10(rough)));
    for (const double multiple : {1, 2, 5}) {
        if (multiple * power >= rough * (1 - 1e-9)) {
            return multiple * power;
        }
    }
    return 10 * power;
}

} // namespace

ChartScale fitScale(const ChartData& data, Qt::Orientation orientation, int mostTicks)
{
    const bool horizontal = orientation == Qt::Horizontal;
    const ChartAxis& axis = horizontal ? data.x : data.y;
    const Extent extent = extentOf(data, horizontal);
    ChartScale scale{.least = axis.least.value_or(extent.least), .most = axis.most.value_or(extent.most)};
    if (scale.most - scale.least < 1e-9 * std::max(1.0, std::abs(scale.least))) {
        const double room =
            axis.format == ChartAxis::Format::Percent ? 0.1 : std::max(1.0, std::abs(scale.least) / 100);
        scale.most = scale.least + room;
        scale.least -= axis.least || scale.least == 0 ? 0 : room;
    }
    const bool whole = axis.format != ChartAxis::Format::Percent;
    const double step = roundStep(std::max(whole ? 1.0 : 0.0, (scale.most - scale.least) / std::max(2, mostTicks)));
    constexpr double slack = 1e-9;
    if (!horizontal) {
        // Out to the next tick if it is near; otherwise just clear of the data, so that a short chart wastes no height.
        const double air = (scale.most - scale.least) / 12;
        scale.least = axis.least.value_or(std::max(step * std::floor(scale.least / step + slack), scale.least - air));
        scale.most = axis.most.value_or(std::min(step * std::ceil(scale.most / step - slack), scale.most + air));
    }
    scale.step = step;
    return scale;
}

QString axisText(const ChartAxis& axis, double value)
{
    const auto isWhole = [](double number) { return std::abs(number - std::round(number)) < 1e-6; };
    if (axis.format == ChartAxis::Format::Percent) {
        return format::percent(value, std::abs(value) < 0.01 && !isWhole(value * 1000) ? 2 : 1);
    }
    return axis.format == ChartAxis::Format::Ahead ? format::signedNumber(std::llround(value))
                                                   : format::decimal(value, isWhole(value) ? 0 : 1);
}

QList<QPointF> thinned(const QList<QPointF>& points, qsizetype most)
{
    if (points.size() <= most) {
        return points;
    }
    const qsizetype buckets = most / 2;
    const qsizetype inner = points.size() - 2;
    QList<QPointF> kept{points.first()};
    for (qsizetype bucket = 0; bucket < buckets; ++bucket) {
        const auto [low, high] = std::minmax_element(points.begin() + 1 + inner * bucket / buckets,
                                                     points.begin() + 1 + inner * (bucket + 1) / buckets,
                                                     [](QPointF a, QPointF b) { return a.y() < b.y(); });
        kept << *std::min(low, high) << *std::max(low, high);
    }
    return kept << points.last();
}

} // namespace yendor::ui
