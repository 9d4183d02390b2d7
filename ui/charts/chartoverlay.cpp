#include "ui/charts/chartoverlay.h"

#include "ui/widgets/look.h"

#include <QPainter>

namespace yendor::ui {

ChartOverlay::ChartOverlay(const ChartData& data, const QRectF& plot, ChartScale x, ChartScale y, const QFont& font,
                           QPalette palette)
    : m_data(data), m_plot(plot), m_x(x), m_y(y), m_font(font), m_palette(std::move(palette))
{
}

QList<ChartOverlay::PlacedLabel> ChartOverlay::labels() const
{
    const QFontMetricsF metrics(m_font);
    const double height = metrics.height();
    const QRectF room = m_plot.adjusted(0, -height - space::step, space::step, 0);
    const auto marks = marksInView();
    const QList<QRectF> strokes = seriesStrokes();
    QList<PlacedLabel> placed;
    // Each choice is the middle of the label, in halves of its own size from `anchor`.
    const auto place = [&](const QString& text, const QColor& colour, const QRectF& anchor,
                           std::initializer_list<QPoint> choices) {
        QRectF box(0, 0, metrics.horizontalAdvance(text) + space::step, height);
        const auto fits = [&](QPoint choice) {
            const QSizeF reach = (box.size() + anchor.size()) / 2;
            box.moveCenter(anchor.center() + QPointF(choice.x() * reach.width(), choice.y() * reach.height()));
            return room.contains(box)
                   && std::ranges::none_of(placed, [&](const PlacedLabel& other) { return other.box.intersects(box); })
                   && std::ranges::none_of(marks, [&](const auto& mark) { return mark.second.intersects(box); });
        };
        const auto isClear = [&](QPoint choice) {
            return fits(choice)
                   && std::ranges::none_of(strokes, [&](const QRectF& stroke) { return stroke.intersects(box); });
        };
        if (!text.isEmpty() && (std::ranges::any_of(choices, isClear) || std::ranges::any_of(choices, fits))) {
            placed.append({box, text, colour});
        }
    };
    for (const auto& [line, across] : linesInView()) {
        place(line.label, colourOf(line), {across.p2() - QPointF(1, 1), QSizeF(2, 2)},
              {{-1, -1}, {1, -1}, {-1, 1}, {-3, -1}, {-5, -1}, {1, -3}, {-1, -3}});
    }
    // Of many marks, the first with each label speaks for the rest.
    constexpr qsizetype fewMarks = 12;
    constexpr qsizetype mostLabelled = 40; // no more would find room
    for (const auto& [mark, dot] : marks.mid(0, mostLabelled)) {
        if (marks.size() <= fewMarks || std::ranges::count(placed, mark.label, &PlacedLabel::text) == 0) {
            place(mark.label, toneColour(mark.tone, m_palette), dot.adjusted(-1, -1, 1, 1),
                  {{0, -1}, {-1, -1}, {1, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, 1}, {1, 1}, {0, -2}});
        }
    }
    return placed;
}

void ChartOverlay::paintLinesAndMarks(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const auto& [line, across] : linesInView()) {
        painter.setPen(QPen(colourOf(line), 1, Qt::DashLine));
        painter.drawLine(across);
    }
    QColor veil = m_palette.color(QPalette::Base);
    veil.setAlpha(200);
    painter.setFont(m_font);
    for (const PlacedLabel& label : labels()) {
        paintPanel(painter, label.box, space::tight, veil);
        painter.setPen(label.colour);
        painter.drawText(label.box, Qt::AlignCenter, label.text);
    }
    for (const auto& [mark, dot] : marksInView()) {
        paintPanel(painter, dot, dot.width() / 2, toneColour(mark.tone, m_palette));
    }
}

void ChartOverlay::paintReadOut(QPainter& painter, double x, const QStringList& lines) const
{
    const double pixel = std::clamp(pixelOf({x, 0}).x(), m_plot.left(), m_plot.right());
    painter.setFont(m_font);
    painter.setPen(mutedColour(m_palette));
    painter.drawLine(QLineF(pixel, m_plot.top(), pixel, m_plot.bottom()));

    const QString text = lines.join(u'\n');
    const QRectF room(0, 0, std::max(160.0, m_plot.width() / 2), 0);
    QRectF box = QFontMetricsF(m_font).boundingRect(room, Qt::TextWordWrap, text).adjusted(-6, -3, 7, 3);
    const bool fitsRight = pixel + space::step + box.width() < m_plot.right();
    box.moveTo(fitsRight ? pixel + space::step : std::max(1.0, pixel - space::step - box.width()),
               std::max(1.0, std::min(m_plot.top(), m_plot.bottom() - box.height())));
    paintPanel(painter, box, space::tight, m_palette.color(QPalette::Window), mutedColour(m_palette));
    painter.setPen(m_palette.color(QPalette::WindowText));
    painter.drawText(box.adjusted(6, 3, -6, 0), Qt::TextWordWrap, text);
}

QPointF ChartOverlay::pixelOf(QPointF value) const
{
    return {m_plot.left() + m_x.shareOf(value.x()) * m_plot.width(),
            m_plot.bottom() - m_y.shareOf(value.y()) * m_plot.height()};
}

QList<std::pair<ChartLine, QLineF>> ChartOverlay::linesInView() const
{
    QList<std::pair<ChartLine, QLineF>> lines;
    for (const ChartLine& line : m_data.horizontalLines) {
        if (m_y.contains(line.value)) {
            lines.append({line, {pixelOf({m_x.least, line.value}), pixelOf({m_x.most, line.value})}});
        }
    }
    for (const ChartLine& line : m_data.verticalLines) {
        if (m_x.contains(line.value)) {
            lines.append({line, {pixelOf({line.value, m_y.most}), pixelOf({line.value, m_y.least})}});
        }
    }
    return lines;
}

QList<std::pair<ChartMark, QRectF>> ChartOverlay::marksInView() const
{
    constexpr double radius = 4.5;
    QList<std::pair<ChartMark, QRectF>> marks;
    for (const ChartMark& mark : m_data.marks) {
        const QPointF centre = pixelOf(mark.at);
        const bool hidden =
            !marks.isEmpty() && marks.last().first.tone == mark.tone && marks.last().second.contains(centre);
        if (m_x.contains(mark.at.x()) && m_y.contains(mark.at.y()) && !hidden) {
            marks.append({mark, {centre - QPointF(radius, radius), centre + QPointF(radius, radius)}});
        }
    }
    return marks;
}

QList<QRectF> ChartOverlay::seriesStrokes() const
{
    constexpr qsizetype mostPoints = 200;
    QList<QRectF> strokes;
    for (const ChartSeries& series : m_data.series) {
        const QList<QPointF> points = thinned(series.points, mostPoints);
        for (qsizetype index = 1; index < points.size(); ++index) {
            const QPointF from = pixelOf(points[index - 1]);
            const QPointF to = pixelOf(points[index]);
            const QPointF corner = series.isStepped() ? QPointF(to.x(), from.y()) : (from + to) / 2;
            for (const QPointF end : {from, to}) {
                strokes << QRectF(end, corner).normalized().adjusted(0, 0, 0.1, 0.1);
            }
        }
    }
    return strokes;
}

QColor ChartOverlay::colourOf(const ChartLine& line) const
{
    return line.tone == Tone::Neutral ? mutedColour(m_palette) : toneColour(line.tone, m_palette);
}

} // namespace yendor::ui
