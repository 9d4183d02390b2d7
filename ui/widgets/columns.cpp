#include "ui/widgets/columns.h"

#include "ui/widgets/look.h"

#include <QBoxLayout>
#include <QEvent>

#include <numeric>

namespace yendor::ui {

QSize Columns::minimumSizeHint() const
{
    return {std::ranges::max(leastWidths() << 0), QWidget::minimumSizeHint().height()};
}

bool Columns::event(QEvent* event)
{
    if (event->type() == QEvent::Polish && layout()) {
        layout()->setContentsMargins({});
        layout()->setSpacing(space::gap);
    }
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        arrange();
    }
    return QWidget::event(event);
}

QList<int> Columns::leastWidths() const
{
    QList<int> widths;
    for (int index = 0; layout() && index < layout()->count(); ++index) {
        if (const QLayoutItem* item = layout()->itemAt(index); !item->isEmpty()) {
            widths << item->minimumSize().width();
        }
    }
    return widths;
}

void Columns::arrange()
{
    auto* box = qobject_cast<QBoxLayout*>(layout());
    const QList<int> widths = leastWidths();
    const int needed = std::accumulate(widths.begin(), widths.end(), space::gap * static_cast<int>(widths.size() - 1));
    const bool stacked = width() < std::max(m_stackBelow, needed);
    if (!box || std::exchange(m_stacked, stacked) == stacked) {
        return;
    }
    m_stretches.resize(box->count());
    for (int index = 0; index < box->count(); ++index) {
        box->setStretch(index, std::exchange(m_stretches[index], box->stretch(index)));
    }
    box->setDirection(stacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    emit stackedChanged(stacked);
}

} // namespace yendor::ui
