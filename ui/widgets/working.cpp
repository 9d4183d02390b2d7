#include "ui/widgets/working.h"

#include "core/common/names.h"

#include <QPlainTextEdit>
#include <QToolButton>
#include <QVBoxLayout>

namespace yendor::ui {

Working::Working(QWidget* parent)
    : QWidget(parent), m_toggle(new QToolButton(this))
{
    m_toggle->setText(tr("Show the working"));
    m_toggle->setCheckable(true);
    m_toggle->setAutoRaise(true);
    m_toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_toggle->setIconSize({10, 10});
    connect(m_toggle, &QToolButton::toggled, this, &Working::updateBody);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_toggle, 0, Qt::AlignLeft);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setFocusProxy(m_toggle);
    updateBody();
}

void Working::setText(const QString& text)
{
    m_text = printable(text);
    updateBody();
}

void Working::setTitle(const QString& title)
{
    m_toggle->setText(title);
}

void Working::setOpen(bool open)
{
    m_toggle->setChecked(open);
}

bool Working::isOpen() const
{
    return m_toggle->isChecked();
}

void Working::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    updateBody();
}

void Working::updateBody()
{
    const bool shown = isOpen() && !m_text.isEmpty();
    m_toggle->setEnabled(!m_text.isEmpty());
    m_toggle->setArrowType(shown ? Qt::DownArrow : Qt::RightArrow);
    if (shown && !m_body) {
        m_body = new QPlainTextEdit(this);
        m_body->setReadOnly(true);
        m_body->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        m_body->setAccessibleName(tr("The working"));
        layout()->addWidget(m_body);
        setTabOrder(m_toggle, m_body);
    }
    if (m_body) {
        m_body->setVisible(shown);
    }
    if (!shown) {
        return;
    }
    if (m_body->toPlainText() != m_text) {
        m_body->setPlainText(m_text);
    }
    constexpr int mostLines = 8;
    constexpr int padding = 14;
    const QFontMetrics metrics = m_body->fontMetrics();
    const int wrapped = metrics.boundingRect(0, 0, width() - 2 * padding, 0, Qt::TextWordWrap, m_text).height();
    m_body->setFixedHeight(std::min(wrapped, mostLines * metrics.lineSpacing()) + padding);
}

} // namespace yendor::ui
