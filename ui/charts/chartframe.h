#pragma once

#include "ui/charts/chartscale.h"

#include <QFont>
#include <QPalette>
#include <QPen>

namespace yendor::ui {

/// How one series is drawn, in the plot and in the legend.
struct SeriesLook {
    enum class Marker { Circle, Triangle, Square, Diamond };

    QPen pen;
    QBrush fill;
    Marker marker = Marker::Circle;
};

[[nodiscard]] SeriesLook lookOf(const ChartData& data, qsizetype series, const QPalette& palette);

/// Lays out and paints all of a chart but its series: axes, legend, zones, reference lines and read-out.
/// Qt Charts' own axes and legend elide to "..." in a short chart, and read their text as HTML.
class ChartFrame
{
public:
    ChartFrame() = default;
    ChartFrame(ChartData data, QSize size, const QFont& font, QPalette palette);

    [[nodiscard]] const ChartData& data() const { return m_data; }
    [[nodiscard]] bool isEmpty() const { return m_plot.isEmpty(); }
    [[nodiscard]] QRectF plot() const { return m_plot; }
    [[nodiscard]] const ChartScale& xScale() const { return m_x; }
    [[nodiscard]] const ChartScale& yScale() const { return m_y; }
    [[nodiscard]] double valueAtX(double pixel) const;

    void paintBelowSeries(QPainter& painter) const;
    void paintAboveSeries(QPainter& painter) const;
    void paintReadOut(QPainter& painter, double x, const QStringList& lines) const;

private:
    struct LegendEntry {
        qsizetype series = 0;
        QRectF place;
    };

    [[nodiscard]] double pixelX(double value) const { return m_plot.left() + m_x.shareOf(value) * m_plot.width(); }
    [[nodiscard]] double pixelY(double value) const { return m_plot.bottom() - m_y.shareOf(value) * m_plot.height(); }
    [[nodiscard]] double textWidth(const QString& text) const;
    [[nodiscard]] double widestTick(const ChartAxis& axis, const ChartScale& scale) const;
    /// Returns the height taken.
    double layOutLegend();
    /// Returns the height that the category names need.
    double layOutCategories(double width);

    void paintZones(QPainter& painter) const;
    void paintYAxis(QPainter& painter) const;
    void paintXAxis(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;
    /// In the first of `places` that is inside the plot and clear of those `taken`.
    void paintLineLabel(QPainter& painter, const ChartLine& line, const QList<QPointF>& places,
                        QList<QRectF>& taken) const;

    ChartData m_data;
    QSizeF m_size;
    QFont m_font;
    QPalette m_palette;
    double m_lineHeight = 0;
    double m_tickHeight = 0;
    bool m_slanted = false;
    QRectF m_plot;
    ChartScale m_x;
    ChartScale m_y;
    QList<LegendEntry> m_legend;
};

} // namespace yendor::ui
