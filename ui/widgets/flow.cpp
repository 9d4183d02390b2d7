#include "ui/widgets/flow.h"

#include "ui/widgets/look.h"

#include <QEvent>
#include <QLayout>

#include <memory>

namespace yendor::ui {
namespace {

class FlowLayout : public QLayout
{
public:
    using QLayout::QLayout;
    ~FlowLayout() override { qDeleteAll(m_items); }

    void addItem(QLayoutItem* item) override { m_items << item; }
    [[nodiscard]] int count() const override { return static_cast<int>(m_items.size()); }
    [[nodiscard]] QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override { return itemAt(index) ? m_items.takeAt(index) : nullptr; }

    [[nodiscard]] Qt::Orientations expandingDirections() const override { return {}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override { return extent(width).height(); }
    [[nodiscard]] QSize sizeHint() const override { return extent(QWIDGETSIZE_MAX); }
    [[nodiscard]] QSize minimumSize() const override
    {
        QSize least(0, 0);
        for (const QLayoutItem* item : m_items) {
            least = least.expandedTo(item->minimumSize());
        }
        return least;
    }
    void setGeometry(const QRect& area) override
    {
        QLayout::setGeometry(area);
        for (const auto& [item, place] : places(area.width())) {
            item->setGeometry(place.translated(area.topLeft()));
        }
    }

private:
    [[nodiscard]] QList<std::pair<QLayoutItem*, QRect>> places(int width) const
    {
        QList<std::pair<QLayoutItem*, QRect>> placed;
        QRect line(0, 0, 0, 0);
        qsizetype first = 0;
        for (QLayoutItem* item : m_items) {
            if (item->isEmpty()) {
                continue;
            }
            QSize size = item->sizeHint().boundedTo({width, QWIDGETSIZE_MAX});
            if (item->hasHeightForWidth()) {
                size.setHeight(item->heightForWidth(size.width()));
            }
            if (line.width() > 0 && line.width() + size.width() > width) {
                line = QRect(0, line.top() + line.height() + space::step, 0, 0);
                first = placed.size();
            }
            placed.append({item, QRect({line.width(), 0}, size)});
            line.setSize({line.width() + size.width() + space::step, std::max(line.height(), size.height())});
            for (qsizetype index = first; index < placed.size(); ++index) {
                QRect& place = placed[index].second;
                place.moveTop(line.top() + (line.height() - place.height()) / 2);
            }
        }
        return placed;
    }

    [[nodiscard]] QSize extent(int width) const
    {
        QRect all(0, 0, 0, 0);
        for (const auto& placed : places(width)) {
            all |= placed.second;
        }
        return all.size();
    }

    QList<QLayoutItem*> m_items;
};

} // namespace

void Flow::add(QWidget* widget)
{
    assemble();
    layout()->addWidget(widget);
}

bool Flow::event(QEvent* event)
{
    if (event->type() == QEvent::Polish) {
        assemble();
    }
    return QWidget::event(event);
}

void Flow::assemble()
{
    if (dynamic_cast<FlowLayout*>(layout())) {
        return;
    }
    QWidgetList widgets;
    if (const std::unique_ptr<QLayout> drawn(layout()); drawn) {
        for (int index = 0; index < drawn->count(); ++index) {
            widgets << drawn->itemAt(index)->widget();
        }
    }
    widgets.removeAll(nullptr);
    setLayout(new FlowLayout);
    layout()->setContentsMargins({});
    for (QWidget* widget : std::as_const(widgets)) {
        layout()->addWidget(widget);
    }
}

} // namespace yendor::ui
