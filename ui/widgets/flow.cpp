#include "ui/widgets/flow.h"

#include "ui/widgets/look.h"

#include <QBoxLayout>
#include <QEvent>

#include <memory>
#include <span>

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
    using Placed = std::pair<QLayoutItem*, QRect>;

    /// What must fit for `item` to stay on a line.
    [[nodiscard]] static int widthNeeded(const QLayoutItem& item)
    {
        const auto* label = qobject_cast<const QLabel*>(item.widget());
        return item.sizeHint().width()
               + (label && label->buddy() ? space::step + label->buddy()->sizeHint().width() : 0);
    }

    /// Centres the items in the line's height, and gives `spare` width to the first that can use it.
    static void settle(std::span<Placed> items, const QRect& line, int spare)
    {
        int shift = 0;
        for (auto& [item, place] : items) {
            place.translate(shift, line.top() + (line.height() - place.height()) / 2);
            if (shift == 0 && item->expandingDirections().testFlag(Qt::Horizontal)) {
                shift = std::clamp(item->maximumSize().width() - place.width(), 0, std::max(0, spare));
                place.setWidth(place.width() + shift);
            }
        }
    }

    [[nodiscard]] QList<Placed> places(int width) const
    {
        QList<Placed> placed;
        QRect line(0, 0, 0, 0);
        qsizetype first = 0;
        const auto endLine = [&] {
            settle({placed.data() + first, placed.data() + placed.size()}, line,
                   width < QWIDGETSIZE_MAX ? width + space::step - line.width() : 0);
            line = QRect(0, line.top() + line.height() + space::step, 0, 0);
            first = placed.size();
        };
        for (QLayoutItem* item : m_items) {
            if (item->isEmpty()) {
                continue;
            }
            QSize size = item->sizeHint().boundedTo({width, QWIDGETSIZE_MAX});
            if (item->hasHeightForWidth()) {
                size.setHeight(item->heightForWidth(size.width()));
            }
            if (line.width() > 0 && line.width() + widthNeeded(*item) > width) {
                endLine();
            }
            placed.append({item, QRect({line.width(), 0}, size)});
            line.setSize({line.width() + size.width() + space::step, std::max(line.height(), size.height())});
        }
        endLine();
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

QWidget* withCaption(QWidget* field)
{
    auto* pair = new QWidget(field->parentWidget());
    auto* caption = new Label(Label::Kind::Small, pair);
    caption->setText(field->accessibleName());
    caption->setBuddy(field);
    auto* column = new QVBoxLayout(pair);
    column->setContentsMargins({});
    column->setSpacing(space::tight);
    column->addWidget(caption);
    column->addWidget(field);
    const bool grows = field->sizePolicy().horizontalPolicy() == QSizePolicy::MinimumExpanding;
    pair->setSizePolicy(grows ? QSizePolicy::MinimumExpanding : QSizePolicy::Fixed, QSizePolicy::Fixed);
    return pair;
}

} // namespace

void Flow::add(QWidget* widget)
{
    assemble();
    layout()->addWidget(m_captioned && !widget->accessibleName().isEmpty() ? withCaption(widget) : widget);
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
        add(widget);
    }
}

} // namespace yendor::ui
