#include "ui/widgets/working.h"

#include "core/common/names.h"

#include <QPlainTextEdit>

namespace yendor::ui {

Working::Working(QWidget* parent)
    : Fold(parent)
{
    setTitle(tr("Show the working"));
    setQuiet(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(this, &Fold::toggled, this, &Working::updateBody);
    updateBody();
}

void Working::setText(const QString& text)
{
    m_text = printable(text);
    updateBody();
}

void Working::resizeEvent(QResizeEvent* event)
{
    Fold::resizeEvent(event);
    updateBody();
}

void Working::updateBody()
{
    const bool shown = isOpen() && !m_text.isEmpty();
    focusProxy()->setEnabled(!m_text.isEmpty());
    if (shown && !m_body) {
        m_body = new QPlainTextEdit(this);
        m_body->setReadOnly(true);
        m_body->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        m_body->setAccessibleName(tr("The working"));
        add(m_body);
        setTabOrder(focusProxy(), m_body);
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
