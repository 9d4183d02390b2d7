#include "ui/charts/chartframe.h"

#include <QPainter>

#include <array>

namespace yendor::ui {
namespace {

constexpr double chartMargin = 8;
constexpr double swatchWidth = 24;
constexpr double slantDegrees = 30; // so a slanted label is half as high as it is long

void paintMarker(QPainter& painter, SeriesLook::Marker marker, QPointF centre)
{
    constexpr double r = 4;
    switch (marker) {
    case SeriesLook::Marker::Circle: painter.drawEllipse(centre, r, r); break;
    case SeriesLook::Marker::Square: painter.drawRect(QRectF(-r, -r, 2 * r, 2 * r).translated(centre)); break;
    case SeriesLook::Marker::Triangle:
        painter.drawPolygon(QPolygonF({{0, -r}, {r, r}, {-r, r}}).translated(centre));
        break;
    case SeriesLook::Marker::Diamond:
        painter.drawPolygon(QPolygonF({{0, -r - 1}, {r + 1, 0}, {0, r + 1}, {-r - 1, 0}}).translated(centre));
        break;
    }
}

} // namespace

SeriesLook lookOf(const ChartData& data, qsizetype series, const QPalette& palette)
{
    constexpr std::array<QRgb, 6> onLight{0x2f6fde, 0xc85a00, 0x11876a, 0x9a4fb5, 0x6b6b6b, 0xa08000};
    constexpr std::array<QRgb, 6> onDark{0x6cb0f8, 0xf5a04f, 0x4fd0a8, 0xd09bf0, 0xb8b8b8, 0xe6d25a};
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    constexpr std::array hatches{Qt::SolidPattern, Qt::Dense4Pattern, Qt::BDiagPattern, Qt::DiagCrossPattern};

    const ChartSeries& shown = data.series[series];
    const auto style = static_cast<std::size_t>(shown.style.value_or(series));
    QColor colour = shown.tone ? toneColour(*shown.tone, palette)
                               : QColor((isDark(palette) ? onDark : onLight).at(style % onLight.size()));
    const auto placeInKind =
        static_cast<std::size_t>(std::ranges::count(data.series.first(series), shown.kind, &ChartSeries::kind));
    switch (shown.kind) {
    case ChartSeries::Kind::Line:
    case ChartSeries::Kind::Step:
        return {QPen(colour, 2, dashes.at(style % dashes.size()), Qt::FlatCap, Qt::BevelJoin), Qt::NoBrush};
    case ChartSeries::Kind::Scatter:
        return {QPen(palette.color(QPalette::Base), 0), colour, static_cast<SeriesLook::Marker>(placeInKind % 4)};
    case ChartSeries::Kind::Bar: return {QPen(colour, 0), QBrush(colour, hatches.at(placeInKind % hatches.size()))};
    case ChartSeries::Kind::Band:
    case ChartSeries::Kind::StepBand: break;
    }
    colour.setAlpha(42);
    return {QPen(Qt::NoPen), colour};
}

ChartFrame::ChartFrame(ChartData data, QSize size, const QFont& font, QPalette palette)
    : m_data(std::move(data)), m_size(size), m_font(font), m_palette(std::move(palette))
{
    if (font.pointSizeF() > 0) {
        m_font.setPointSizeF(font.pointSizeF() * 0.92);
    }
    m_lineHeight = QFontMetricsF(m_font).height();
    if (std::ranges::all_of(m_data.series, [](const ChartSeries& series) { return series.points.isEmpty(); })) {
        return;
    }
    const double top = layOutLegend() + m_lineHeight / 2 + 6;
    m_tickHeight = m_data.x.categories.isEmpty() ? m_lineHeight : layOutCategories(m_size.width() - 60);
    const double bottom = m_tickHeight + (m_data.x.title.isEmpty() ? 0 : m_lineHeight) + 8;
    const double height = std::max(10.0, m_size.height() - top - bottom);
    m_y = fitScale(m_data, Qt::Vertical, std::min(8, static_cast<int>(height / (1.4 * m_lineHeight))));

    const double left = widestTick(m_data.y, m_y) + chartMargin + 6;
    const double tickWidth = widestTick(m_data.x, fitScale(m_data, Qt::Horizontal, 10));
    const double right = m_data.x.categories.isEmpty() ? std::max(chartMargin, tickWidth / 2) + 4 : chartMargin;
    const double width = std::max(10.0, m_size.width() - left - right);
    m_x = fitScale(m_data, Qt::Horizontal, std::min(15, static_cast<int>(width / (tickWidth + 24))));
    m_plot = QRectF(left, top, width, height).toRect();
}

double ChartFrame::valueAtX(double pixel) const
{
    return m_x.least + (pixel - m_plot.left()) / m_plot.width() * (m_x.most - m_x.least);
}

double ChartFrame::textWidth(const QString& text) const
{
    return QFontMetricsF(m_font).horizontalAdvance(text);
}

double ChartFrame::widestTick(const ChartAxis& axis, const ChartScale& scale) const
{
    QString longest;
    for (const double tick : scale.ticks) {
        longest = std::ranges::max(longest, axisText(axis, tick), {}, &QString::size);
    }
    return textWidth(longest);
}

double ChartFrame::layOutLegend()
{
    QPointF next(chartMargin + textWidth(m_data.y.title) + 2 * chartMargin, 4);
    for (qsizetype index = 0; index < m_data.series.size(); ++index) {
        const ChartSeries& series = m_data.series.at(index);
        if (series.name.isEmpty() || series.points.isEmpty()) {
            continue;
        }
        const double width = swatchWidth + textWidth(series.name) + 12;
        if (next.x() + width > m_size.width()) {
            next = {chartMargin, next.y() + m_lineHeight};
        }
        m_legend.append({index, QRectF(next, QSizeF(width, m_lineHeight))});
        next.rx() += width;
    }
    if (m_legend.size() < 2) {
        m_legend.clear();
        return m_lineHeight;
    }
    for (LegendEntry& entry : m_legend) {
        if (entry.place.top() == next.y()) {
            entry.place.translate(m_size.width() - next.x(), 0);
        }
    }
    return next.y() - 4 + m_lineHeight;
}

double ChartFrame::layOutCategories(double width)
{
    const double slot = width / static_cast<double>(m_data.x.categories.size()) - 4;
    double widest = 0;
    double height = m_lineHeight;
    for (const QString& name : std::as_const(m_data.x.categories)) {
        const QRectF wrapped = QFontMetricsF(m_font).boundingRect({0, 0, slot, 0}, Qt::TextWordWrap, name);
        m_slanted = m_slanted || wrapped.width() > slot || wrapped.height() > 2.5 * m_lineHeight;
        widest = std::max(widest, textWidth(name));
        height = std::max(height, wrapped.height());
    }
    return m_slanted ? std::min(widest / 2 + m_lineHeight, m_size.height() * 0.4) : height;
}

void ChartFrame::paintBelowSeries(QPainter& painter) const
{
    const QRectF whole(QPointF(), m_size);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(whole, m_palette.base());
    if (isEmpty()) {
        painter.setPen(mutedColour(m_palette));
        painter.drawText(whole.adjusted(24, 4, -24, -4), Qt::AlignCenter | Qt::TextWordWrap, m_data.emptyText);
        return;
    }
    painter.setFont(m_font);
    paintZones(painter);
    paintYAxis(painter);
    paintXAxis(painter);
    paintLegend(painter);
}

void ChartFrame::paintZones(QPainter& painter) const
{
    const QColor stripe = blend(m_palette.color(QPalette::Base), m_palette.color(QPalette::Text), 0.035);
    painter.setPen(mutedColour(m_palette));
    for (qsizetype index = 0; index < m_data.zones.size(); ++index) {
        const ChartZone& zone = m_data.zones[index];
        const double top = pixelY(std::clamp(zone.to, m_y.least, m_y.most));
        const double bottom = pixelY(std::clamp(zone.from, m_y.least, m_y.most));
        const QRectF area(m_plot.left(), top, m_plot.width(), bottom - top);
        if (index % 2 == 0) {
            painter.fillRect(area, stripe);
        }
        if (area.height() >= m_lineHeight - 2) {
            painter.drawText(area.adjusted(5, 0, 0, 0), Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip,
                             zone.label);
        }
    }
}

void ChartFrame::paintYAxis(QPainter& painter) const
{
    for (const double tick : m_y.ticks) {
        const double y = pixelY(tick);
        painter.setPen(lineColour(m_palette));
        painter.drawLine(QLineF(m_plot.left() - 3, y, m_data.zones.isEmpty() ? m_plot.right() : m_plot.left(), y));
        painter.setPen(mutedColour(m_palette));
        painter.drawText(QRectF(0, y - m_lineHeight / 2, m_plot.left() - 6, m_lineHeight),
                         Qt::AlignRight | Qt::AlignVCenter, axisText(m_data.y, tick));
    }
    painter.setPen(mutedColour(m_palette));
    painter.drawText(QRectF(chartMargin, 4, m_size.width(), m_lineHeight), Qt::AlignLeft, m_data.y.title);
}

void ChartFrame::paintXAxis(QPainter& painter) const
{
    painter.setPen(lineColour(m_palette));
    painter.drawLine(QLineF(m_plot.bottomLeft(), m_plot.bottomRight()));
    painter.setPen(mutedColour(m_palette));
    const double slot = m_data.x.categories.isEmpty() ? m_plot.width() : pixelX(1) - pixelX(0);
    for (const double tick : m_x.ticks) {
        const QPointF foot(pixelX(tick), m_plot.bottom() + 3);
        const QString text = axisText(m_data.x, tick);
        painter.drawLine(QLineF(foot, foot - QPointF(0, 3)));
        if (m_slanted) {
            const double length = std::min(2 * (m_tickHeight - m_lineHeight) + 4, foot.x() * 1.1);
            painter.save();
            painter.translate(foot);
            painter.rotate(-slantDegrees);
            painter.drawText(QRectF(-length, 0, length, m_lineHeight), Qt::AlignRight,
                             QFontMetricsF(m_font).elidedText(text, Qt::ElideRight, length));
            painter.restore();
        } else {
            painter.drawText(QRectF(foot.x() - slot / 2, foot.y(), slot, m_tickHeight),
                             Qt::AlignHCenter | Qt::TextWordWrap, text);
        }
    }
    painter.setPen(m_palette.color(QPalette::Text));
    painter.drawText(QRectF(m_plot.left(), m_plot.bottom() + 3 + m_tickHeight, m_plot.width(), m_lineHeight),
                     Qt::AlignHCenter, m_data.x.title);
}

void ChartFrame::paintLegend(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const LegendEntry& entry : m_legend) {
        const ChartSeries& series = m_data.series[entry.series];
        const SeriesLook look = lookOf(m_data, entry.series, m_palette);
        const QRectF swatch(entry.place.left(), entry.place.center().y() - 4, swatchWidth - 4, 8);
        painter.setPen(look.pen);
        painter.setBrush(look.fill);
        if (series.kind == ChartSeries::Kind::Scatter) {
            paintMarker(painter, look.marker, swatch.center() + QPointF(4, 0));
        } else if (look.fill == Qt::NoBrush) {
            painter.drawLine(QLineF(swatch.left(), swatch.center().y(), swatch.right(), swatch.center().y()));
        } else {
            painter.drawRect(swatch);
        }
        painter.setPen(m_palette.color(QPalette::Text));
        painter.drawText(entry.place.adjusted(swatchWidth, 0, 0, 0), Qt::AlignLeft, series.name);
    }
}

void ChartFrame::paintAboveSeries(QPainter& painter) const
{
    if (isEmpty()) {
        return;
    }
    painter.setFont(m_font);
    painter.setRenderHint(QPainter::Antialiasing, false);
    const auto paintLine = [&](const ChartLine& line, const QLineF& across) {
        const QColor colour = line.tone == Tone::Neutral ? mutedColour(m_palette) : toneColour(line.tone, m_palette);
        painter.setPen(QPen(colour, 1, Qt::DashLine));
        painter.drawLine(across);
    };
    QList<QRectF> taken;
    for (const ChartLine& line : m_data.horizontalLines) {
        if (m_y.contains(line.value)) {
            const double y = pixelY(line.value);
            const double x = m_plot.right() - textWidth(line.label) - 8;
            const double middle = m_plot.center().x() - textWidth(line.label) / 2;
            paintLine(line, {m_plot.left(), y, m_plot.right(), y});
            paintLineLabel(painter, line,
                           {{x, y - m_lineHeight}, {x, y + 1}, {middle, y - m_lineHeight}, {middle, y + 1}}, taken);
        }
    }
    for (const ChartLine& line : m_data.verticalLines) {
        if (m_x.contains(line.value)) {
            const double x = pixelX(line.value);
            QList<QPointF> places;
            for (const int row : {1, 2, 3}) {
                const double y = m_plot.bottom() - row * (m_lineHeight + 1);
                places << QPointF(x + 2, y) << QPointF(x - textWidth(line.label) - 8, y);
            }
            paintLine(line, {x, m_plot.top(), x, m_plot.bottom()});
            paintLineLabel(painter, line, places, taken);
        }
    }
}

void ChartFrame::paintLineLabel(QPainter& painter, const ChartLine& line, const QList<QPointF>& places,
                                QList<QRectF>& taken) const
{
    const QSizeF size(textWidth(line.label) + 6, m_lineHeight);
    const double headroom = m_legend.isEmpty() ? m_lineHeight + 1 : 4;
    const auto free = std::ranges::find_if(places, [&](QPointF place) {
        const QRectF box(place, size);
        return m_plot.adjusted(0, -headroom, 0, 0).contains(box)
               && std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); });
    });
    if (line.label.isEmpty() || free == places.end()) {
        return;
    }
    taken << QRectF(*free, size);
    QColor veil = m_palette.color(QPalette::Base);
    veil.setAlpha(190);
    painter.fillRect(taken.last(), veil);
    painter.drawText(taken.last(), Qt::AlignCenter, line.label);
}

void ChartFrame::paintReadOut(QPainter& painter, double x, const QStringList& lines) const
{
    const double pixel = std::clamp(pixelX(x), m_plot.left(), m_plot.right());
    painter.setFont(m_font);
    painter.setPen(mutedColour(m_palette));
    painter.drawLine(QLineF(pixel, m_plot.top(), pixel, m_plot.bottom()));

    const QString text = lines.join(u'\n');
    const QRectF room(0, 0, std::max(160.0, m_size.width() / 2 - 24), 0);
    QRectF box = QFontMetricsF(m_font).boundingRect(room, Qt::TextWordWrap, text).adjusted(-6, -3, 7, 3);
    const bool fitsRight = pixel + 10 + box.width() < m_size.width();
    box.moveTo(fitsRight ? pixel + 8 : std::max(1.0, pixel - 8 - box.width()),
               std::max(1.0, std::min(m_plot.top(), m_size.height() - box.height() - 2)));
    painter.setBrush(m_palette.window());
    painter.drawRect(box);
    painter.setPen(m_palette.color(QPalette::WindowText));
    painter.drawText(box.adjusted(6, 3, -6, 0), Qt::TextWordWrap, text);
}

} // namespace yendor::ui
