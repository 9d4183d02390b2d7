#include "ui/charts/chartview.h"

#include "ui/charts/chartcanvas.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QMenu>

#include <map>

namespace yendor::ui {
namespace {

/// Every x that has a point or a mark, in order.
QList<double> chartStops(const ChartData& data)
{
    QList<double> stops;
    for (const ChartSeries& series : data.series) {
        std::ranges::transform(series.points, std::back_inserter(stops), &QPointF::x);
    }
    for (const ChartMark& mark : data.marks) {
        stops << mark.at.x();
    }
    std::ranges::sort(stops);
    stops.resize(std::ranges::unique(stops).begin() - stops.begin());
    return stops;
}

/// The last point at `x`; or, for steps, the one that still holds there.
std::optional<qsizetype> pointIndexAt(const ChartSeries& series, double x)
{
    const qsizetype index = std::ranges::upper_bound(series.points, x, {}, &QPointF::x) - series.points.begin() - 1;
    const bool holds = series.isStepped() && index < series.points.size() - 1;
    return index >= 0 && (holds || series.points[index].x() == x) ? std::optional(index) : std::nullopt;
}

QString exactNumber(double value)
{
    return QString::number(value, 'g', 12);
}

} // namespace

ChartView::ChartView(QWidget* parent)
    : QWidget(parent), m_canvas(new ChartCanvas(this))
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ChartView::setData(const ChartData& data)
{
    if (data != m_data) {
        m_data = data;
        m_canvas->setData(data);
        pointAt(std::nullopt);
    }
}

exporting::Grid ChartView::grid() const
{
    QStringList titles{m_data.x.title};
    QList<QList<QPointF>> columns;
    for (const ChartSeries& series : m_data.series) {
        const QString name = series.name.isEmpty() ? m_data.y.title : series.name;
        titles << (series.isBand() ? QStringList{tr("%1 (least)").arg(name), tr("%1 (most)").arg(name)}
                                   : QStringList(name));
        columns << (series.isBand() ? QList{series.points, series.upper} : QList<QList<QPointF>>{series.points});
    }
    // Several points of a series may share an x, as events share a turn: each gets a row.
    std::map<std::pair<double, int>, QStringList> rows;
    for (qsizetype column = 0; column < columns.size(); ++column) {
        std::map<double, int> repeats;
        for (const QPointF& point : columns.at(column)) {
            QStringList& row = rows[{point.x(), repeats[point.x()]++}];
            row.resize(titles.size());
            row[0] = exactNumber(point.x());
            row[column + 1] = exactNumber(point.y());
        }
    }
    exporting::Grid table{titles};
    for (const auto& [key, row] : rows) {
        table << row;
    }
    return table;
}

QStringList ChartView::readOut() const
{
    if (!m_pointedAt) {
        return {};
    }
    const auto labelled = [](const QString& label, const QString& value) {
        return label.isEmpty() ? value : tr("%1: %2").arg(label, value);
    };
    QStringList lines{labelled(m_data.x.title, axisText(m_data.x, *m_pointedAt))};
    QStringList notes;
    for (const ChartSeries& series : m_data.series) {
        const auto index = pointIndexAt(series, *m_pointedAt);
        if (!index) {
            continue;
        }
        const double y = series.points[*index].y();
        const double upper = series.upper.value(*index, series.points[*index]).y();
        const QString value =
            upper == y ? axisText(m_data.y, y) : tr("%1 to %2").arg(axisText(m_data.y, y), axisText(m_data.y, upper));
        lines << labelled(series.name.isEmpty() ? m_data.y.title : series.name, value);
        notes << series.notes.value(*index);
    }
    for (const ChartMark& mark : m_data.marks) {
        if (mark.at.x() == *m_pointedAt) {
            notes << mark.label;
        }
    }
    lines << notes;
    lines.removeAll(QString());
    lines.removeDuplicates();
    return lines;
}

QImage ChartView::image()
{
    pointAt(std::nullopt);
    constexpr int sharpness = 2;
    QImage picture(size() * sharpness, QImage::Format_RGB32);
    picture.setDevicePixelRatio(sharpness);
    render(&picture);
    return picture;
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    std::optional<double> nearest;
    if (const auto x = m_canvas->valueAt(event->position())) {
        nearest = std::ranges::min(chartStops(m_data), {}, [&](double stop) { return std::abs(stop - *x); });
    }
    if (nearest != m_pointedAt) {
        pointAt(nearest);
    }
}

void ChartView::leaveEvent(QEvent*)
{
    pointAt(std::nullopt);
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy)) {
        QGuiApplication::clipboard()->setImage(image());
        return;
    }
    const QList<double> stops = chartStops(m_data);
    const qsizetype stride = std::max<qsizetype>(1, stops.size() / 10);
    qsizetype index = m_pointedAt ? stops.indexOf(*m_pointedAt) : -1;
    switch (event->key()) {
    case Qt::Key_Left: --index; break;
    case Qt::Key_Right: ++index; break;
    case Qt::Key_PageUp: index -= stride; break;
    case Qt::Key_PageDown: index += stride; break;
    case Qt::Key_Home: index = 0; break;
    case Qt::Key_End: index = stops.size(); break;
    default: QWidget::keyPressEvent(event); return;
    }
    if (!stops.isEmpty()) {
        pointAt(stops[std::clamp<qsizetype>(index, 0, stops.size() - 1)]);
    }
}

/// The read-out doubles as the sign of keyboard focus.
void ChartView::focusInEvent(QFocusEvent* event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) {
        const QList<double> stops = chartStops(m_data);
        pointAt(stops.isEmpty() ? std::nullopt : std::optional(stops.first()));
    }
}

void ChartView::focusOutEvent(QFocusEvent*)
{
    pointAt(std::nullopt);
}

void ChartView::contextMenuEvent(QContextMenuEvent* event)
{
    const QString name = accessibleName().isEmpty() ? tr("chart") : accessibleName();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Copy Picture"), QKeySequence::Copy, this,
                    [this] { QGuiApplication::clipboard()->setImage(image()); });
    menu->addAction(tr("Save as &PNG…"), this, [this, name] { exporting::savePng(this, name, image()); });
    menu->addSeparator();
    menu->addAction(tr("Copy &Data"), this,
                    [this] { QGuiApplication::clipboard()->setText(exporting::tabSeparated(grid())); });
    menu->addAction(tr("E&xport Data as CSV…"), this, [this, name] { exporting::saveCsv(this, name, grid()); });
    menu->popup(event->globalPos());
}

void ChartView::resizeEvent(QResizeEvent*)
{
    m_canvas->setGeometry(rect());
}

void ChartView::pointAt(std::optional<double> x)
{
    if (!x && !m_pointedAt) {
        return;
    }
    m_pointedAt = x;
    const QStringList lines = readOut();
    m_canvas->setReadOut(x.value_or(0), lines);
    setAccessibleDescription(lines.join(u'\n'));
}

} // namespace yendor::ui
