#include "ui/piety/packchip.h"

#include "ui/widgets/look.h"
#include "ui/widgets/textsafety.h"

#include <QKeyEvent>
#include <QPainter>

namespace yendor::ui::pietypage {

PackChip::PackChip(QWidget* parent)
    : QAbstractButton(parent)
{
    setCheckable(true);
    setCursor(Qt::PointingHandCursor);
    setFont(fontFor(Label::Kind::Small));
}

void PackChip::setWords(const Advice& words)
{
    m_tone = words.tone;
    setText(words.headline);
    setToolTip(plainToolTip(words.details.join(u'\n')));
    setAccessibleDescription(words.details.join(u' '));
}

QSize PackChip::sizeHint() const
{
    const int side = fontMetrics().height() + space::step;
    return {space::gap + fontMetrics().horizontalAdvance(text()) + side, side};
}

void PackChip::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const bool plain = m_tone <= Tone::Good;
    const QColor ink = plain ? palette().color(QPalette::Text) : toneColour(m_tone, palette());
    paintPanel(painter, rect(), height() / 2.0,
               plain && !isChecked() ? blend(palette().color(QPalette::Base), ink, 0.07)
                                     : toneBackground(plain ? Tone::Neutral : m_tone, palette()));
    if (hasFocus() || isChecked()) {
        paintFocusRing(painter, rect(), height() / 2.0, palette());
    }
    painter.setPen(ink);
    painter.drawText(rect().adjusted(space::gap, 0, -height(), 0), Qt::AlignVCenter, text());
    painter.drawText(cross(), Qt::AlignCenter, "×");
}

void PackChip::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && cross().contains(event->pos())) {
        emit removed();
    } else {
        QAbstractButton::mousePressEvent(event);
    }
}

void PackChip::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        emit removed();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace yendor::ui::pietypage
