#include "ui/shell/page.h"

#include <QLayout>
#include <QScopedValueRollback>

namespace yendor::ui {

Page::Page(GameDocument& document, QWidget* parent)
    : QWidget(parent), m_document(document)
{
    connect(&document, &GameDocument::changed, this, &Page::refreshNow);
}

int Page::heightForWidth(int width) const
{
    return hasHeightForWidth() ? layout()->totalMinimumHeightForWidth(width) : -1;
}

void Page::refreshNow()
{
    m_stale = !m_refreshing;
    if (isVisible()) {
        catchUp();
    }
}

void Page::catchUp()
{
    if (std::exchange(m_stale, false)) {
        const QScopedValueRollback refreshing(m_refreshing, true);
        refresh();
    }
}

bool Page::edit(const QString& name, const GameDocument::Change& change, const QString& mergeKey)
{
    return !m_refreshing && !m_stale && m_document.edit(name, change, mergeKey);
}

void Page::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    catchUp();
}

} // namespace yendor::ui
