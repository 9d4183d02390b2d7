#pragma once

#include "ui/charts/chartframe.h"

#include <QChartView>

class QValueAxis;

namespace yendor::ui {

/// The inside of a ChartView, and the one class that uses Qt Charts, which draws the series within a ChartFrame.
class ChartCanvas : public QChartView
{
public:
    explicit ChartCanvas(QWidget* parent);

    void setData(const ChartData& data);
    /// No lines hides it.
    void setReadOut(double x, const QStringList& lines);
    [[nodiscard]] const ChartFrame& frame() const { return m_frame; }

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void addSeries(ChartSeries::Kind kind);
    void fillSeries(QAbstractSeries& target, qsizetype index) const;
    /// Thinned, and with no point so far out of view that drawing its dashes would take long.
    [[nodiscard]] QList<QPointF> drawable(const QList<QPointF>& points) const;

    ChartFrame m_frame;
    QList<ChartSeries::Kind> m_kinds;
    QValueAxis* m_xAxis;
    QValueAxis* m_yAxis;
    double m_readOutX = 0;
    QStringList m_readOut;
};

} // namespace yendor::ui
