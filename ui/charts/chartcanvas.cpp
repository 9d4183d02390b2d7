#include "ui/charts/chartcanvas.h"

#include "ui/widgets/look.h"

#include <QAreaSeries>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <QLocale>
#include <QValueAxis>

#include <array>
#include <cmath>

namespace yendor::ui {
namespace {

/// Each style has its own stroke as well as its own colour.
QPen penOf(const ChartSeries& series, qsizetype place, const QPalette& palette)
{
    constexpr std::array<QRgb, 5> onLight{0x2f6fde, 0xc27c0e, 0x11876a, 0x9a4fb5, 0x6b6b6b};
    constexpr std::array<QRgb, 5> onDark{0x6cb0f8, 0xf0bb55, 0x4fd0a8, 0xd09bf0, 0xb8b8b8};
    constexpr std::array dashes{Qt::SolidLine, Qt::SolidLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    const auto style = static_cast<std::size_t>(series.style.value_or(place)) % dashes.size();
    const QColor colour = series.tone        ? toneColour(*series.tone, palette)
                          : series.projected ? mutedColour(palette)
                                             : QColor((isDark(palette) ? onDark : onLight).at(style));
    return {colour, style == 1 ? 1.0 : 2.0, series.projected ? Qt::DotLine : dashes.at(style), Qt::SquareCap};
}

/// Whether the same Qt series, axes and legend serve both, with only their points replaced.
bool looksAlike(const ChartData& a, const ChartData& b)
{
    const auto look = [](const ChartSeries& s) {
        return std::tuple(s.name, s.kind, s.style, s.tone, s.filled, s.projected, s.points.isEmpty());
    };
    return std::ranges::equal(a.series, b.series, {}, look, look) && a.x.title == b.x.title && a.y.title == b.y.title;
}

QPolygonF areaBetween(const QList<QPointF>& lower, QPolygonF upper)
{
    std::ranges::reverse_copy(lower, std::back_inserter(upper));
    return upper;
}

/// In slices, since Qt fills a polygon in time that grows with the square of its teeth.
QList<QPolygonF> areasUnder(const QList<QPointF>& line, double floor)
{
    constexpr qsizetype sliceLength = 24;
    QList<QPolygonF> areas;
    for (qsizetype start = 0; start + 1 < line.size(); start += sliceLength) {
        const QList<QPointF> slice = line.mid(start, sliceLength + 1);
        areas << areaBetween({{slice.first().x(), floor}, {slice.last().x(), floor}}, slice);
    }
    return areas;
}

/// An axis of Qt's cannot word a chance as a percentage, so it is given hundredths.
double unitOf(const ChartAxis& axis)
{
    return axis.format == ChartAxis::Format::Percent ? 100 : 1;
}

void showScale(QValueAxis& target, const ChartAxis& axis, ChartScale scale)
{
    const double unit = unitOf(axis);
    const int decimals = std::clamp(static_cast<int>(std::ceil(-std::log10(scale.step * unit) - 1e-6)), 0, 9);
    const QString format = QString(axis.format == ChartAxis::Format::Ahead ? "+%." : "%.") + QString::number(decimals)
                           + (axis.format == ChartAxis::Format::Percent ? "f%" : "f");
    if (format != target.labelFormat()) {
        target.setLabelFormat(format);
    }
    const auto setStep = [&](double step) {
        if (step != target.tickInterval()) {
            target.setTickInterval(step);
        }
    };
    setStep(std::max(target.tickInterval(), scale.step * unit)); // a wide range with fine ticks would take ages
    target.setRange(scale.least * unit, scale.most * unit);
    setStep(scale.step * unit);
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
    chart()->setLocale(QLocale::English);
    chart()->setLocalizeNumbers(true);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->legend()->detachFromChart();
    chart()->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    chart()->legend()->layout()->setContentsMargins(0, 0, 0, 0);
    for (QValueAxis* axis : {m_xAxis, m_yAxis}) {
        axis->setTickInterval(1);
        axis->setTickType(QValueAxis::TicksDynamic);
        axis->setTruncateLabels(false);
        axis->setLineVisible(false);
        axis->setGridLineVisible(axis == m_yAxis);
        chart()->addAxis(axis, axis == m_xAxis ? Qt::AlignBottom : Qt::AlignLeft);
    }
    restyle();
}

void ChartCanvas::setData(const ChartData& data)
{
    if (!looksAlike(std::exchange(m_data, data), data)) {
        makeSeries();
    }
    fitAxes();
    for (qsizetype index = 0; index < m_drawn.size(); ++index) {
        const ChartSeries& series = data.series[index];
        Drawn& drawn = m_drawn[index];
        const QList<QPointF> points = drawable(series.points, series.isStepped());
        if (drawn.line) {
            drawn.line->setPointsVisible(points.size() == 1);
            drawn.line->replace(points);
        }
        drawn.outlines = series.isBand()
                             ? QList<QPolygonF>{areaBetween(points, drawable(series.upper, series.isStepped()))}
                         : series.filled ? areasUnder(points, m_yAxis->min())
                                         : QList<QPolygonF>();
    }
    viewport()->update();
}

void ChartCanvas::setReadOut(double x, const QStringList& lines)
{
    m_readOutX = x;
    m_readOut = lines;
    viewport()->update();
}

std::optional<double> ChartCanvas::valueAt(QPointF position) const
{
    const QRectF plot = chart()->plotArea();
    if (m_data.isEmpty() || !plot.marginsAdded(QMarginsF() + space::step).contains(position)) {
        return std::nullopt;
    }
    return std::lerp(m_x.least, m_x.most, (position.x() - plot.left()) / plot.width());
}

void ChartCanvas::drawBackground(QPainter* painter, const QRectF& exposed)
{
    painter->fillRect(exposed, palette().color(QPalette::Active, QPalette::Base));
    painter->setPen(mutedColour(palette()));
    if (m_data.isEmpty()) {
        painter->drawText(rect().adjusted(24, 4, -24, -4), Qt::AlignCenter | Qt::TextWordWrap, m_data.emptyText);
        return;
    }
    painter->setFont(fontFor(Label::Kind::Caption));
    painter->drawText(rect().adjusted(0, 3, 0, 0), Qt::AlignLeft, m_data.y.title);
    paintTints(*painter);
}

/// A QAreaSeries would smooth their edges, which takes most of a repaint and hardly shows.
void ChartCanvas::paintTints(QPainter& painter) const
{
    const QRectF plot = chart()->plotArea();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setClipRect(plot);
    painter.setPen(Qt::NoPen);
    painter.translate(plot.bottomLeft());
    painter.scale(plot.width() / (m_xAxis->max() - m_xAxis->min()), -plot.height() / (m_yAxis->max() - m_yAxis->min()));
    painter.translate(-m_xAxis->min(), -m_yAxis->min());
    for (const Drawn& drawn : m_drawn) {
        painter.setBrush(drawn.tint);
        for (const QPolygonF& outline : drawn.outlines) {
            painter.drawPolygon(outline);
        }
    }
    painter.restore();
}

void ChartCanvas::drawForeground(QPainter* painter, const QRectF&)
{
    if (!m_data.isEmpty()) {
        overlay().paintLinesAndMarks(*painter);
        if (!m_readOut.isEmpty()) {
            overlay().paintReadOut(*painter, m_readOutX, m_readOut);
        }
    }
}

void ChartCanvas::resizeEvent(QResizeEvent* event)
{
    QChartView::resizeEvent(event);
    arrangeLegend();
    setData(ChartData(m_data));
}

void ChartCanvas::changeEvent(QEvent* event)
{
    QChartView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        restyle();
        setData(ChartData(m_data));
    }
}

void ChartCanvas::restyle()
{
    const QFont small = fontFor(Label::Kind::Small);
    const QColor muted = mutedColour(palette());
    for (QValueAxis* axis : {m_xAxis, m_yAxis}) {
        axis->setLabelsFont(small);
        axis->setLabelsColor(muted);
    }
    m_xAxis->setTitleFont(small);
    m_xAxis->setTitleBrush(muted);
    m_yAxis->setGridLineColor(blend(palette().color(QPalette::Base), lineColour(palette()), 0.6));
    chart()->legend()->setFont(small);
    chart()->legend()->setLabelColor(muted);
    makeSeries();
}

void ChartCanvas::makeSeries()
{
    chart()->removeAllSeries();
    chart()->setVisible(!m_data.isEmpty());
    m_xAxis->setTitleText(m_data.x.title.toHtmlEscaped());
    m_drawn.clear();
    const auto add = [this](QAbstractSeries* series, const QString& name) {
        series->setName(name.toHtmlEscaped());
        chart()->addSeries(series);
        series->attachAxis(m_xAxis);
        series->attachAxis(m_yAxis);
        QLegendMarker* marker = chart()->legend()->markers(series).first();
        marker->setVisible(!name.isEmpty());
        if (series->type() == QAbstractSeries::SeriesTypeArea) {
            marker->setShape(QLegend::MarkerShapeRectangle);
            marker->setPen(QPen(Qt::transparent));
        }
    };
    for (const ChartSeries& series : std::as_const(m_data.series)) {
        const QPen pen = penOf(series, m_drawn.size(), palette());
        const QString name = series.points.isEmpty() ? QString() : series.name;
        Drawn& drawn = m_drawn.emplaceBack(Drawn{.tint = pen.color()});
        drawn.tint.setAlpha(series.isBand() ? 46 : 34);
        if (!series.isBand()) {
            drawn.line = new QLineSeries;
            drawn.line->setPen(pen);
            drawn.line->setMarkerSize(3);
            add(drawn.line, name);
        } else if (!name.isEmpty()) {
            auto* legendEntry = new QAreaSeries;
            legendEntry->setUpperSeries(new QLineSeries(legendEntry));
            legendEntry->setBrush(drawn.tint);
            add(legendEntry, name);
        }
    }
    arrangeLegend();
}

/// The legend shares the top line with the title of the y axis. Below them is room for the labels of marks.
void ChartCanvas::arrangeLegend()
{
    const QFontMetrics metrics(chart()->legend()->font());
    const int line = metrics.height();
    int entries = 0;
    int wanted = 0;
    for (const ChartSeries& series : std::as_const(m_data.series)) {
        if (!series.name.isEmpty() && !series.points.isEmpty()) {
            ++entries;
            wanted += metrics.horizontalAdvance(series.name) + 2 * line + space::step;
        }
    }
    const int shown = std::min(wanted, width() - fontMetrics().horizontalAdvance(m_data.y.title) - space::step);
    const int lines = entries > 1 ? (wanted > shown ? 2 : 1) : (m_data.y.title.isEmpty() ? 0 : 1);
    const int top = lines * (line + space::tight);
    chart()->legend()->setVisible(entries > 1);
    // Qt wraps a legend well before its edge, so one that fits on a line is given width to spare.
    chart()->legend()->setGeometry(width() - shown, 0, wanted > shown ? shown : 2 * shown, top + space::step);
    chart()->setMargins({0, top + line / 2 + space::tight, 0, 0});
}

void ChartCanvas::fitAxes()
{
    const QFontMetrics metrics = fontMetrics();
    const int tickWidth = metrics.horizontalAdvance(axisText(m_data.x, fitScale(m_data, Qt::Horizontal, 1).most));
    m_x = fitScale(m_data, Qt::Horizontal, std::min(10, width() / (tickWidth + 40)));
    m_y = fitScale(m_data, Qt::Vertical, std::min(7, height() / (5 * metrics.height() / 2) - 1));
    showScale(*m_xAxis, m_data.x, m_x);
    showScale(*m_yAxis, m_data.y, m_y);
    chart()->layout()->activate();
}

QList<QPointF> ChartCanvas::drawable(const QList<QPointF>& points, bool stepped) const
{
    const qsizetype mostPoints = std::max(width() / 2, 200); // the lowest and the highest of every four pixels

    const double reach = 20 * (m_y.most - m_y.least);
    const QSizeF pixel((m_x.most - m_x.least) * unitOf(m_data.x) / std::max(1, width()),
                       (m_y.most - m_y.least) * unitOf(m_data.y) / std::max(1, height()));
    QList<QPointF> drawn;
    for (const QPointF& point : thinned(points, mostPoints)) {
        const QPointF next(point.x() * unitOf(m_data.x),
                           std::clamp(point.y(), m_y.least - reach, m_y.most + reach) * unitOf(m_data.y));
        if (!std::isfinite(next.x()) || !std::isfinite(next.y())) {
            continue;
        }
        // Every corner costs time to stroke, so a move of under a pixel gets none.
        const QPointF last = drawn.value(drawn.size() - 1, next);
        const bool movesAcross = std::abs(next.x() - last.x()) > pixel.width();
        const bool movesUpOrDown = std::abs(next.y() - last.y()) > pixel.height();
        if (stepped && movesAcross && movesUpOrDown) {
            drawn << QPointF(next.x(), last.y());
        }
        if (movesAcross || movesUpOrDown || drawn.isEmpty()) {
            drawn << next;
        }
    }
    return drawn;
}

ChartOverlay ChartCanvas::overlay() const
{
    return {m_data, chart()->plotArea(), m_x, m_y, fontFor(Label::Kind::Small), palette()};
}

} // namespace yendor::ui
