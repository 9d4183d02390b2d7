#include "ui/widgets/tone.h"

#include <QPainter>
#include <QPalette>
#include <QPixmapCache>

#include <array>

namespace yendor::ui {
namespace {

struct ToneShades {
    QRgb onLight;
    QRgb onDark;
    QRgb icon;
};

ToneShades shadesOf(Tone tone)
{
    constexpr std::array<ToneShades, 4> shades{{{0x2563cf, 0x7fb0ff, 0x2f6fde},
                                                {0x17753f, 0x62d391, 0x1f8a4c},
                                                {0x8f5c00, 0xf0bb55, 0xe2a32f},
                                                {0xbb2a26, 0xff8d85, 0xd0352f}}};
    return shades.at(static_cast<std::size_t>(tone));
}

/// Draws on a square of side 16.
void drawToneSymbol(QPainter& painter, Tone tone)
{
    const QColor fill(shadesOf(tone).icon);
    painter.setBrush(fill);
    painter.setPen(QPen(fill, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (tone == Tone::Warning) {
        painter.drawPolygon(QPolygonF({{8, 1.5}, {15, 14}, {1, 14}}));
    } else if (tone == Tone::Danger) {
        painter.drawPolygon(QPolygonF({{5, 1}, {11, 1}, {15, 5}, {15, 11}, {11, 15}, {5, 15}, {1, 11}, {1, 5}}));
    } else {
        painter.drawEllipse(QRectF(1, 1, 14, 14));
    }
    const QColor ink = tone == Tone::Warning ? Qt::black : Qt::white;
    painter.setPen(QPen(ink, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    switch (tone) {
    case Tone::Neutral: painter.drawLines({QLineF(8, 4.4, 8, 4.6), QLineF(8, 7.5, 8, 11.8)}); break;
    case Tone::Good: painter.drawPolyline(QPolygonF({{4.5, 8.3}, {7, 10.8}, {11.5, 5.5}})); break;
    case Tone::Warning: painter.drawLines({QLineF(8, 5.6, 8, 9.2), QLineF(8, 11.9, 8, 12.1)}); break;
    case Tone::Danger: painter.drawLines({QLineF(5.3, 5.3, 10.7, 10.7), QLineF(10.7, 5.3, 5.3, 10.7)}); break;
    }
}

QPixmap tonePixmap(Tone tone, int side)
{
    const QString key = QString("yendor-tone-%1-%2").arg(static_cast<int>(tone)).arg(side);
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(side / 16.0, side / 16.0);
        drawToneSymbol(painter, tone);
        painter.end();
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

} // namespace

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::Text).lightness();
}

QColor blend(const QColor& under, const QColor& over, double share)
{
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(under.red(), over.red()), mix(under.green(), over.green()), mix(under.blue(), over.blue())};
}

QColor toneColour(Tone tone, const QPalette& palette)
{
    return isDark(palette) ? shadesOf(tone).onDark : shadesOf(tone).onLight;
}

QColor toneBackground(Tone tone, const QPalette& palette)
{
    return blend(palette.color(QPalette::Base), shadesOf(tone).icon, isDark(palette) ? 0.22 : 0.14);
}

QColor toneFill(Tone tone)
{
    return shadesOf(tone).icon;
}

QColor lineColour(const QPalette& palette)
{
    return blend(palette.color(QPalette::Active, QPalette::Base), palette.color(QPalette::Active, QPalette::Text),
                 0.12);
}

QColor mutedColour(const QPalette& palette)
{
    return blend(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.66);
}

QIcon toneIcon(Tone tone)
{
    QIcon icon;
    for (const int side : {16, 32, 64}) {
        icon.addPixmap(tonePixmap(tone, side));
    }
    return icon;
}

} // namespace yendor::ui
