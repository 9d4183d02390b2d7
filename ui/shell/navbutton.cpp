#include "ui/shell/navbutton.h"

#include "ui/widgets/look.h"

#include <QKeyEvent>
#include <QPainter>

namespace yendor::ui {
namespace {

constexpr int navIconSide = 22;
constexpr int navIndent = navIconSide + 2 * space::step;

} // namespace

NavButton::NavButton(Shape shape, const QString& text, QWidget* parent)
    : QAbstractButton(parent)
{
    setText(text);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    setShape(shape);
}

void NavButton::setShape(Shape shape)
{
    m_shape = shape;
    QFont weighted;
    weighted.setWeight(shape == Shape::Section ? QFont::DemiBold : QFont::Normal);
    setFont(weighted);
    updateGeometry();
}

void NavButton::setCurrent(bool current)
{
    m_current = current;
    setAccessibleDescription(current ? tr("On show") : QString());
    update();
}

QSize NavButton::sizeHint() const
{
    const int words = fontMetrics().horizontalAdvance(text());
    const int height = std::max(navIconSide + space::tight, fontMetrics().height() + 11);
    return m_shape == Shape::Icon ? QSize(40, 38) : QSize(words + (m_shape == Shape::Tab ? 20 : navIndent + 8), height);
}

void NavButton::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (m_current || underMouse()) {
        QColor tint = m_current ? toneFill(Tone::Neutral) : palette().color(QPalette::Text);
        tint.setAlpha(!m_current ? 14 : isDark(palette()) ? 64 : 34);
        paintPanel(painter, rect(), space::controlRadius, tint);
    }
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        paintFocusRing(painter, rect(), space::controlRadius, palette());
    }
    const QColor accent = toneColour(Tone::Neutral, palette());
    if (!icon().isNull()) {
        QPixmap picture = icon().pixmap({navIconSide, navIconSide}, devicePixelRatioF());
        QPainter dye(&picture);
        dye.setCompositionMode(QPainter::CompositionMode_SourceIn);
        dye.fillRect(picture.rect(), m_current ? accent : mutedColour(palette()));
        dye.end();
        painter.drawPixmap(m_shape == Shape::Icon ? (width() - navIconSide) / 2 : space::step,
                           (height() - navIconSide) / 2, picture);
    }
    painter.setPen(m_current ? accent : palette().color(QPalette::Text));
    if (m_shape == Shape::Tab) {
        painter.drawText(rect(), Qt::AlignCenter, text());
    } else if (m_shape != Shape::Icon) {
        painter.drawText(rect().adjusted(navIndent, 0, 0, 0), Qt::AlignVCenter, text());
    }
}

void NavButton::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace yendor::ui
