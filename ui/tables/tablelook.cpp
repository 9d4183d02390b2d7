#include "ui/tables/tablelook.h"

#include "ui/tables/tablemodel.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/look.h"
#include "ui/widgets/textsafety.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace yendor::ui {
namespace {

/// Keeps a figure that is aligned right from running into the text of the next column.
QString withGutter(const QString& text, Qt::Alignment alignment)
{
    const QString gutter(2, QChar::Nbsp);
    return alignment.testFlag(Qt::AlignRight) ? text.split(u'\n').join(gutter + u'\n') + gutter : text;
}

QFontMetrics metricsOf(const QModelIndex& index, const QFont& font)
{
    return QFontMetrics(index.data(Qt::FontRole).value<QFont>().resolve(font));
}

int iconWidthOf(const QModelIndex& index)
{
    constexpr int iconWidth = 22;
    return index.data(Qt::DecorationRole).isValid() ? iconWidth : 0;
}

} // namespace

int cellWidth(const QModelIndex& index, const QFont& font)
{
    constexpr qsizetype longestMeasured = 200;
    const QString text = index.data().toString().left(longestMeasured);
    if (index.data(TableModel::ChipRole).isValid()) {
        return Chip::pillSize(text).width() + space::padding;
    }
    return metricsOf(index, font).horizontalAdvance(text) + space::padding + iconWidthOf(index);
}

int wrappedHeight(const QModelIndex& index, const QFont& font, int width)
{
    const QRect room(0, 0, std::max(1, width - space::step - iconWidthOf(index)), 0);
    const QString text = index.data(TableModel::ChipRole).isValid() ? QString() : index.data().toString();
    return metricsOf(index, font).boundingRect(room, Qt::TextWordWrap, text).height();
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    // A style lays text out four times to draw it, so it is drawn here.
    const QString text = std::exchange(cell.text, {});
    const QStyle* style = cell.widget->style();
    style->drawControl(QStyle::CE_ItemViewItem, &cell, painter, cell.widget);
    painter->save();
    if (!text.isEmpty()) {
        const int margin = style->pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, cell.widget) + 1;
        const QRect room =
            style->subElementRect(QStyle::SE_ItemViewItemText, &cell, cell.widget).adjusted(margin, 0, -margin, 0);
        painter->setFont(cell.font);
        painter->setPen(cell.palette.color(QPalette::Text));
        const bool wraps =
            room.height() >= 2 * cell.fontMetrics.height() && cell.features.testFlag(QStyleOptionViewItem::WrapText);
        painter->drawText(room, static_cast<int>(cell.displayAlignment) | (wraps ? Qt::TextWordWrap : 0),
                          wraps ? text : cell.fontMetrics.elidedText(text, cell.textElideMode, room.width()));
    }
    if (const QVariant tone = index.data(TableModel::ChipRole); tone.isValid()) {
        const QString label = index.data().toString();
        const QRect room = option.rect.adjusted(space::tight, 2, -space::tight, -3);
        const QRect pill = QStyle::alignedRect(option.direction, Qt::AlignLeft | Qt::AlignVCenter,
                                               Chip::pillSize(label).boundedTo(room.size()), room);
        Chip::paintPill(*painter, pill, tone.value<Tone>(), label, option.palette);
    }
    painter->restore();
    painter->fillRect(QRect(option.rect.bottomLeft(), option.rect.bottomRight()), lineColour(option.palette));
}

void CellDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    const bool chip = index.data(TableModel::ChipRole).isValid();
    option->text = chip ? QString() : withGutter(option->text, option->displayAlignment);
}

TableHeader::TableHeader(QWidget* parent)
    : QHeaderView(Qt::Horizontal, parent)
{
    setFont(fontFor(Label::Kind::Caption));
    setTextElideMode(Qt::ElideRight);
}

void TableHeader::initStyleOptionForIndex(QStyleOptionHeader* option, int section) const
{
    QHeaderView::initStyleOptionForIndex(option, section);
    option->text = withGutter(option->text, option->textAlignment);
}

bool TableHeader::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QHeaderView::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const int column = logicalIndexAt(help->pos());
    QString tip = model()->headerData(column, Qt::Horizontal, Qt::ToolTipRole).toString();
    if (tip.isEmpty() && column >= 0 && sectionSizeHint(column) > sectionSize(column)) {
        tip = model()->headerData(column, Qt::Horizontal).toString();
    }
    QToolTip::showText(help->globalPos(), plainToolTip(tip), this);
    return true;
}

} // namespace yendor::ui
