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

} // namespace

int cellWidth(const QModelIndex& index, const QFont& font)
{
    constexpr qsizetype longestMeasured = 200;
    constexpr int iconWidth = 22;
    const QString text = index.data().toString().left(longestMeasured);
    if (index.data(TableModel::ChipRole).isValid()) {
        return Chip::pillSize(text).width() + space::padding;
    }
    return QFontMetrics(index.data(Qt::FontRole).value<QFont>().resolve(font)).horizontalAdvance(text) + space::padding
           + (index.data(Qt::DecorationRole).isValid() ? iconWidth : 0);
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    // A style lays text out four times to draw it, so a single line is drawn here.
    const bool wraps =
        cell.features.testFlag(QStyleOptionViewItem::WrapText) && cell.rect.height() >= 2 * cell.fontMetrics.height();
    const bool isOneLine = !wraps && !cell.text.contains(QChar::LineSeparator);
    const QString line = isOneLine ? std::exchange(cell.text, {}) : QString();
    const QStyle* style = cell.widget->style();
    style->drawControl(QStyle::CE_ItemViewItem, &cell, painter, cell.widget);
    painter->save();
    if (!line.isEmpty()) {
        const int margin = style->pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, cell.widget) + 1;
        const QRect room =
            style->subElementRect(QStyle::SE_ItemViewItemText, &cell, cell.widget).adjusted(margin, 0, -margin, 0);
        painter->setFont(cell.font);
        painter->setPen(cell.palette.color(QPalette::Text));
        painter->drawText(room, static_cast<int>(cell.displayAlignment),
                          cell.fontMetrics.elidedText(line, cell.textElideMode, room.width()));
    }
    if (const QVariant tone = index.data(TableModel::ChipRole); tone.isValid()) {
        const QString text = index.data().toString();
        const QRect room = option.rect.adjusted(space::tight, 2, -space::tight, -3);
        const QRect pill = QStyle::alignedRect(option.direction, Qt::AlignLeft | Qt::AlignVCenter,
                                               Chip::pillSize(text).boundedTo(room.size()), room);
        Chip::paintPill(*painter, pill, tone.value<Tone>(), text, option.palette);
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
