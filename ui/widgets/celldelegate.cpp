#include "ui/widgets/celldelegate.h"

#include <QPainter>
#include <QTextLayout>
#include <QWidget>

namespace yendor::ui {
namespace {

bool isPlainCell(const QStyleOptionViewItem& cell)
{
    using Item = QStyleOptionViewItem;
    return cell.state.testFlag(QStyle::State_Enabled) && cell.direction == Qt::LeftToRight
           && !cell.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus)
           && !cell.features.testAnyFlags(Item::HasDecoration | Item::HasCheckIndicator | Item::WrapText)
           && !cell.text.contains(QChar::LineSeparator);
}

/// Paints nothing, and gives false, if the text does not fit.
bool paintPlainCell(QPainter& painter, const QStyleOptionViewItem& cell)
{
    const QStyle* style = cell.widget->style();
    const int margin = style->pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, cell.widget) + 1;
    const QRect room = cell.rect.adjusted(margin, 0, -margin, 0);

    QTextLayout layout(cell.text, cell.font);
    layout.setCacheEnabled(true);
    layout.setTextOption(QTextOption(cell.displayAlignment));
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setLineWidth(room.width());
    layout.endLayout();
    if (line.textLength() < cell.text.size() || line.naturalTextWidth() > room.width()) {
        return false;
    }

    style->drawPrimitive(QStyle::PE_PanelItemViewItem, &cell, &painter, cell.widget);
    const QSize size(room.width(), static_cast<int>(line.height()));
    const bool active = cell.state.testFlag(QStyle::State_Active);
    painter.setPen(cell.palette.color(active ? QPalette::Active : QPalette::Inactive, QPalette::Text));
    line.draw(&painter, QStyle::alignedRect(cell.direction, cell.displayAlignment, size, room).topLeft());
    return true;
}

} // namespace

QString withGutter(const QString& text, Qt::Alignment alignment)
{
    const QString gutter(2, QChar::Nbsp);
    return alignment.testFlag(Qt::AlignRight) ? text.split(u'\n').join(gutter + u'\n') + gutter : text;
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    painter->save();
    if (!isPlainCell(cell) || !paintPlainCell(*painter, cell)) {
        cell.widget->style()->drawControl(QStyle::CE_ItemViewItem, &cell, painter, cell.widget);
    }
    painter->restore();
}

void CellDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    option->text = withGutter(option->text, option->displayAlignment);
}

} // namespace yendor::ui
