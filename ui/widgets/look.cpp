#include "ui/widgets/look.h"

#include <QApplication>
#include <QEvent>
#include <QPainter>

namespace yendor::ui {

Label::Label(QWidget* parent)
    : Label(Kind::Body, parent)
{
}

Label::Label(Kind kind, QWidget* parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setKind(kind);
}

void Label::setKind(Kind kind)
{
    m_kind = kind;
    setFont(fontFor(kind));
    recolour();
}

void Label::setTone(Tone tone)
{
    m_tone = tone;
    recolour();
}

void Label::setTextOrHide(const QString& text)
{
    setText(text);
    setHidden(text.isEmpty());
}

QSize Label::minimumSizeHint() const
{
    const QSize hint = QLabel::minimumSizeHint();
    return wordWrap() ? QSize(std::min(hint.width(), 6 * fontMetrics().height()), hint.height()) : hint;
}

int Label::heightForWidth(int width) const
{
    if (std::exchange(m_measured, text()) != text()) {
        m_heights.clear();
    }
    const auto known = m_heights.constFind(width);
    return known != m_heights.cend() ? *known : *m_heights.insert(width, QLabel::heightForWidth(width));
}

void Label::changeEvent(QEvent* event)
{
    m_heights.clear();
    QLabel::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        recolour();
    }
}

void Label::recolour()
{
    const QPalette theme = QApplication::palette();
    const bool muted = m_kind == Kind::Caption || m_kind == Kind::Note || m_kind == Kind::Small;
    const QColor ink = m_tone != Tone::Neutral ? toneColour(m_tone, theme)
                       : muted                 ? mutedColour(theme)
                                               : theme.color(QPalette::WindowText);
    if (palette().color(QPalette::Active, QPalette::WindowText) != ink) {
        QPalette own;
        own.setColor(QPalette::Active, QPalette::WindowText, ink);
        own.setColor(QPalette::Inactive, QPalette::WindowText, ink);
        setPalette(own);
    }
}

QFont fontFor(Label::Kind kind)
{
    QFont font = QApplication::font();
    const auto scaled = [&font](double factor, QFont::Weight weight) {
        if (font.pointSizeF() > 0) {
            font.setPointSizeF(font.pointSizeF() * factor);
        } else {
            font.setPixelSize(qRound(font.pixelSize() * factor));
        }
        font.setWeight(weight);
        return font;
    };
    switch (kind) {
    case Label::Kind::Verdict: return scaled(1.9, QFont::DemiBold);
    case Label::Kind::Title: return scaled(1.45, QFont::DemiBold);
    case Label::Kind::Heading: return scaled(1.05, QFont::DemiBold);
    case Label::Kind::Caption: return scaled(0.88, QFont::DemiBold);
    case Label::Kind::Small: return scaled(0.9, QFont::Normal);
    case Label::Kind::Body:
    case Label::Kind::Note: break;
    }
    return font;
}

void paintPanel(QPainter& painter, const QRectF& area, double radius, const QColor& fill, const QColor& outline)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    painter.setPen(outline.isValid() ? QPen(outline) : QPen(Qt::NoPen));
    painter.drawRoundedRect(outline.isValid() ? area.adjusted(0.5, 0.5, -0.5, -0.5) : area, radius, radius);
    painter.restore();
}

void paintFocusRing(QPainter& painter, const QRectF& area, double radius, const QPalette& palette)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(toneColour(Tone::Neutral, palette), 2));
    painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), radius - 1, radius - 1);
    painter.restore();
}

void paintChevron(QPainter& painter, QPointF centre, Qt::ArrowType direction, const QColor& colour)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.translate(centre);
    painter.rotate(direction == Qt::UpArrow ? 180 : direction == Qt::RightArrow ? -90 : 0);
    painter.drawPolyline(QPolygonF({{-3.5, -1.75}, {0, 1.75}, {3.5, -1.75}}));
    painter.restore();
}

} // namespace yendor::ui
