#include "ui/charts/chartcanvas.h"

#include <QAreaSeries>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QScatterSeries>
#include <QValueAxis>

#include <cmath>

namespace yendor::ui {
namespace {

QList<QPointF> asSteps(const QList<QPointF>& points)
{
    QList<QPointF> corners;
    for (const QPointF& point : points) {
        if (!corners.isEmpty() && corners.last().y() != point.y()) {
            corners << QPointF(point.x(), corners.last().y());
        }
        corners << point;
    }
    return corners;
}

/// The outline of bars that run from `from` to `to` about each x. Bars with no gap between them are joined.
QList<QPointF> asBars(const QList<QPointF>& points, double from, double to)
{
    QList<QPointF> outline;
    for (const QPointF& point : points) {
        const double left = point.x() + from;
        if (!outline.isEmpty() && std::abs(outline.last().x() - left) < (to - from) / 100) {
            outline.removeLast();
        } else {
            outline << QPointF(left, 0);
        }
        outline << QPointF(left, point.y()) << QPointF(point.x() + to, point.y()) << QPointF(point.x() + to, 0);
    }
    return outline;
}

QScatterSeries::MarkerShape markerShape(SeriesLook::Marker marker)
{
    switch (marker) {
    case SeriesLook::Marker::Triangle: return QScatterSeries::MarkerShapeTriangle;
    case SeriesLook::Marker::Square: return QScatterSeries::MarkerShapeRectangle;
    case SeriesLook::Marker::Diamond: return QScatterSeries::MarkerShapeRotatedRectangle;
    case SeriesLook::Marker::Circle: break;
    }
    return QScatterSeries::MarkerShapeCircle;
}

} // namespace

ChartCanvas::ChartCanvas(QWidget* parent)
    : QChartView(parent), m_xAxis(new QValueAxis), m_yAxis(new QValueAxis)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFocusPolicy(Qt::NoFocus);
    setAcceptDrops(false);
    setInteractive(false);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);

    chart()->setBackgroundVisible(false);
    chart()->legend()->hide();
    chart()->setMargins({});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    for (QValueAxis* axis : {m_xAxis, m_yAxis}) {
        axis->setTickCount(2);
        axis->hide();
        chart()->addAxis(axis, axis == m_xAxis ? Qt::AlignBottom : Qt::AlignLeft);
    }
}

void ChartCanvas::setData(const ChartData& data)
{
    m_frame = ChartFrame(data, size(), font(), palette());
    QList<ChartSeries::Kind> kinds;
    if (!m_frame.isEmpty()) {
        std::ranges::transform(m_frame.data().series, std::back_inserter(kinds), &ChartSeries::kind);
        chart()->setPlotArea(m_frame.plot());
    }
    if (kinds != m_kinds) {
        chart()->removeAllSeries();
        m_kinds = kinds;
        for (const ChartSeries::Kind kind : std::as_const(kinds)) {
            addSeries(kind);
        }
    }
    m_xAxis->setRange(m_frame.xScale().least, m_frame.xScale().most);
    m_yAxis->setRange(m_frame.yScale().least, m_frame.yScale().most);
    const QList<QAbstractSeries*> series = chart()->series();
    for (qsizetype index = 0; index < series.size(); ++index) {
        fillSeries(*series[index], index);
    }
    viewport()->update();
}

void ChartCanvas::setReadOut(double x, const QStringList& lines)
{
    m_readOutX = x;
    m_readOut = lines;
    viewport()->update();
}

void ChartCanvas::drawBackground(QPainter* painter, const QRectF&)
{
    painter->save();
    m_frame.paintBelowSeries(*painter);
    painter->restore();
}

void ChartCanvas::drawForeground(QPainter* painter, const QRectF&)
{
    painter->save();
    m_frame.paintAboveSeries(*painter);
    if (!m_readOut.isEmpty() && !m_frame.isEmpty()) {
        m_frame.paintReadOut(*painter, m_readOutX, m_readOut);
    }
    painter->restore();
}

void ChartCanvas::resizeEvent(QResizeEvent* event)
{
    QChartView::resizeEvent(event);
    setData(m_frame.data());
}

void ChartCanvas::changeEvent(QEvent* event)
{
    QChartView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        setData(m_frame.data());
    }
}

void ChartCanvas::addSeries(ChartSeries::Kind kind)
{
    QAbstractSeries* series = nullptr;
    if (kind == ChartSeries::Kind::Line || kind == ChartSeries::Kind::Step) {
        series = new QLineSeries;
    } else if (kind == ChartSeries::Kind::Scatter) {
        series = new QScatterSeries;
    } else {
        auto* area = new QAreaSeries;
        area->setUpperSeries(new QLineSeries(area));
        area->setLowerSeries(new QLineSeries(area));
        series = area;
    }
    chart()->addSeries(series);
    series->attachAxis(m_xAxis);
    series->attachAxis(m_yAxis);
}

void ChartCanvas::fillSeries(QAbstractSeries& target, qsizetype index) const
{
    const ChartData& chartData = m_frame.data();
    const ChartSeries& series = chartData.series[index];
    const SeriesLook look = lookOf(chartData, index, palette());
    const bool stepped = series.kind == ChartSeries::Kind::Step || series.kind == ChartSeries::Kind::StepBand;
    const auto shaped = [&](const QList<QPointF>& points) { return drawable(stepped ? asSteps(points) : points); };

    if (auto* line = qobject_cast<QLineSeries*>(&target)) {
        line->setPen(look.pen);
        line->setMarkerSize(3);
        line->setPointsVisible(series.points.size() == 1);
        line->replace(shaped(series.points));
    } else if (auto* marks = qobject_cast<QScatterSeries*>(&target)) {
        constexpr qsizetype mostMarks = 300; // each is a graphics item
        marks->setPen(look.pen);
        marks->setBrush(look.fill);
        marks->setMarkerShape(markerShape(look.marker));
        marks->setMarkerSize(10);
        marks->replace(thinned(series.points, mostMarks));
    } else if (auto* area = qobject_cast<QAreaSeries*>(&target)) {
        area->setPen(look.pen);
        area->setBrush(look.fill);
        if (series.isBand()) {
            area->lowerSeries()->replace(shaped(series.points));
            area->upperSeries()->replace(shaped(series.upper));
            return;
        }
        const auto barsBefore = [&](qsizetype end) {
            return static_cast<double>(
                std::ranges::count(chartData.series.first(end), series.kind, &ChartSeries::kind));
        };
        constexpr qsizetype mostSeparateBars = 80;
        const double group = barSpacing(chartData) * (series.points.size() > mostSeparateBars ? 1 : 0.76);
        const double each = group / barsBefore(chartData.series.size());
        const double from = each * barsBefore(index) - group / 2;
        const QList<QPointF> outline = drawable(asBars(series.points, from, from + each));
        area->lowerSeries()->replace(outline.isEmpty() ? outline : QList{outline.first(), outline.last()});
        area->upperSeries()->replace(outline);
    }
}

QList<QPointF> ChartCanvas::drawable(const QList<QPointF>& points) const
{
    constexpr qsizetype mostPoints = 1000;
    const ChartScale& y = m_frame.yScale();
    const double reach = 20 * (y.most - y.least);
    QList<QPointF> kept = thinned(points, mostPoints);
    kept.removeIf([](QPointF point) { return !std::isfinite(point.x()) || std::isnan(point.y()); });
    for (QPointF& point : kept) {
        point.setY(std::clamp(point.y(), y.least - reach, y.most + reach));
    }
    return kept;
}

} // namespace yendor::ui
