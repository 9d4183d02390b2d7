#pragma once

#include "ui/charts/chartoverlay.h"

#include <QChartView>

class QLineSeries;
class QValueAxis;

namespace yendor::ui {

/// The inside of a ChartView, and the one class that uses Qt Charts, which draws the lines, the axes and the legend.
class ChartCanvas : public QChartView
{
public:
    explicit ChartCanvas(QWidget* parent);

    void setData(const ChartData& data);
    /// No lines hides it.
    void setReadOut(double x, const QStringList& lines);
    /// The x under a point of the widget; nullopt if that is well outside the plot.
    [[nodiscard]] std::optional<double> valueAt(QPointF position) const;

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// What draws one ChartSeries: a band has only a tint, and a filled line has both.
    struct Drawn {
        QLineSeries* line = nullptr;
        QColor tint{};
        /// Of the tint, in the units of the axes.
        QList<QPolygonF> outlines{};
    };

    void restyle();
    void makeSeries();
    void arrangeLegend();
    void fitAxes();
    void paintTints(QPainter& painter) const;
    /// In the units of the axes; thinned; and with no point so far out of view that drawing its dashes would take long.
    [[nodiscard]] QList<QPointF> drawable(const QList<QPointF>& points, bool stepped) const;
    [[nodiscard]] ChartOverlay overlay() const;

    ChartData m_data;
    ChartScale m_x;
    ChartScale m_y;
    QValueAxis* m_xAxis;
    QValueAxis* m_yAxis;
    QList<Drawn> m_drawn;
    double m_readOutX = 0;
    QStringList m_readOut;
};

} // namespace yendor::ui
