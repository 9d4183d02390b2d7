#include "ui/widgets/card.h"

#include <QLayout>
#include <QPaintEvent>
#include <QPainter>
#include <QPushButton>

namespace yendor::ui {

Card::Card(QWidget* parent)
    : QWidget(parent), m_link(new QPushButton(this))
{
    m_link->setObjectName("cardLink");
    m_link->setFlat(true);
    m_link->setCursor(Qt::PointingHandCursor);
    m_link->hide();
    connect(m_link, &QPushButton::clicked, this, &Card::linkClicked);
    arrange();
}

void Card::setTitle(const QString& title)
{
    m_title = title;
    setAccessibleName(title);
    arrange();
}

void Card::setLink(const QString& text)
{
    m_link->setText(text);
    m_link->setHidden(text.isEmpty());
    arrange();
}

QString Card::link() const
{
    return m_link->text();
}

void Card::setTone(Tone tone)
{
    m_tone = tone;
    update();
}

void Card::setPadding(int padding)
{
    m_padding = padding;
    arrange();
}

bool Card::holds(const QWidget* widget)
{
    while ((widget = widget->parentWidget()) && !widget->isWindow()) {
        if (qobject_cast<const Card*>(widget)) {
            return true;
        }
    }
    return false;
}

bool Card::event(QEvent* event)
{
    if (event->type() == QEvent::Polish && layout()) {
        layout()->setContentsMargins({});
    }
    if (event->type() == QEvent::Polish || event->type() == QEvent::Resize) {
        arrange();
    }
    if (event->type() == QEvent::MouseButtonPress && m_clickable
        && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
        emit linkClicked();
        return true;
    }
    return QWidget::event(event);
}

void Card::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    const bool plain = m_tone == Tone::Neutral;
    const QColor ink = plain ? mutedColour(palette()) : toneColour(m_tone, palette());
    const QColor fill = plain ? palette().color(QPalette::Active, QPalette::Base) : toneBackground(m_tone, palette());
    if (m_padding >= space::step && contentsRect().contains(event->rect())) {
        painter.fillRect(event->rect(), fill); // behind a child, far from the corners
        return;
    }
    paintPanel(painter, rect(), space::cardRadius, fill, plain ? lineColour(palette()) : ink);
    const QRect room = topLine().adjusted(0, 0, m_link->isHidden() ? 0 : -m_link->width(), 0);
    painter.setFont(fontFor(Label::Kind::Caption));
    painter.setPen(ink);
    painter.drawText(room, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(m_title.toUpper(), Qt::ElideRight, room.width()));
}

QRect Card::topLine() const
{
    return {space::padding, space::gap, width() - 2 * space::padding, fontMetrics().height() + space::tight};
}

void Card::arrange()
{
    const bool headed = !m_title.isEmpty() || !link().isEmpty();
    setContentsMargins(m_padding, headed ? topLine().bottom() + space::step : m_padding, m_padding, m_padding);
    m_link->resize(m_link->sizeHint());
    m_link->move(topLine().right() - m_link->width() + space::tight, topLine().center().y() - m_link->height() / 2 + 1);
    update();
}

} // namespace yendor::ui
