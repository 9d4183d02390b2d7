#include "ui/widgets/fieldhint.h"

#include "ui/widgets/tone.h"

#include <QEvent>
#include <QPainter>

namespace yendor::ui {

FieldHint::FieldHint(QWidget* field)
    : QLabel(field->window()), m_field(field)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setContentsMargins(28, 4, 8, 4);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_expiry.setSingleShot(true);
    m_expiry.setInterval(std::chrono::seconds(8));
    connect(&m_expiry, &QTimer::timeout, this, &QWidget::hide);
    connect(field, &QObject::destroyed, this, &QObject::deleteLater);
    field->installEventFilter(this);
}

FieldHint* FieldHint::of(const QWidget* field)
{
    const auto hints = field->window()->findChildren<FieldHint*>(Qt::FindDirectChildrenOnly);
    const auto found = std::ranges::find(hints, field, &FieldHint::m_field);
    return found == hints.end() ? nullptr : *found;
}

void FieldHint::showBeside(QWidget* field, const QString& text)
{
    FieldHint* hint = of(field);
    field->setAccessibleDescription(text);
    if (text.isEmpty()) {
        if (hint) {
            hint->m_expiry.stop();
            hint->hide();
        }
        return;
    }
    for (FieldHint* earlier : field->window()->findChildren<FieldHint*>(Qt::FindDirectChildrenOnly)) {
        earlier->hide();
    }
    if (!hint) {
        hint = new FieldHint(field);
    }
    hint->setText(text);
    hint->place();
    hint->show();
    hint->raise();
    hint->m_expiry.start();
}

QString FieldHint::textBeside(const QWidget* field)
{
    const FieldHint* hint = of(field);
    return hint && !hint->isHidden() ? hint->text() : QString();
}

bool FieldHint::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Hide) {
        hide();
    } else if (event->type() == QEvent::Move) {
        place();
    }
    return false;
}

void FieldHint::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(toneBackground(Tone::Warning, palette()));
    painter.setPen(toneColour(Tone::Warning, palette()));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    toneIcon(Tone::Warning).paint(&painter, 7, (height() - 16) / 2, 16, 16);
    painter.end();
    QLabel::paintEvent(event);
}

void FieldHint::place()
{
    const QWidget* host = parentWidget();
    const int wide = std::min({fontMetrics().horizontalAdvance(text()) + 40, 440, host->width()});
    resize(wide, heightForWidth(wide));
    const QRect field(m_field->mapTo(host, QPoint()), m_field->size());
    const int left = std::min(field.left(), host->width() - wide);
    const QPoint below(left, field.bottom() + 2);
    const QWidget* inUse = host->focusWidget();
    const QRect keptClear = inUse ? QRect(inUse->mapTo(host, QPoint()), inUse->size()) : QRect();
    for (const QPoint corner : {below, field.topRight() + QPoint(3, 0), QPoint(left, field.top() - height() - 1)}) {
        if (const QRect box(corner, size()); host->rect().contains(box) && !box.intersects(keptClear)) {
            move(corner);
            return;
        }
    }
    move(left, std::min(below.y(), host->height() - height()));
}

} // namespace yendor::ui
