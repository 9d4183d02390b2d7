#include "ui/widgets/celldelegate.h"

#include <QPainter>
#include <QWidget>

namespace yendor::ui {
namespace {

bool isPlainCell(const QStyleOptionViewItem& cell)
{
    using Item = QStyleOptionViewItem;
    constexpr qsizetype longestPlain = 200;
    return cell.state.testFlag(QStyle::State_Enabled) && cell.direction == Qt::LeftToRight
           && !cell.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus)
           && !cell.features.testAnyFlags(Item::HasDecoration | Item::HasCheckIndicator | Item::WrapText)
           && !cell.displayAlignment.testFlag(Qt::AlignHCenter) && cell.text.size() <= longestPlain
           && !cell.text.contains(QChar::LineSeparator);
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
    const QStyle* style = cell.widget->style();
    const int margin = style->pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, cell.widget) + 1;
    const QRect room = cell.rect.adjusted(margin, 0, -margin, 0);
    const QTextLine line = isPlainCell(cell) ? lineOf(cell) : QTextLine();
    if (!line.isValid() || line.naturalTextWidth() > room.width()) {
        style->drawControl(QStyle::CE_ItemViewItem, &cell, painter, cell.widget);
        return;
    }

    const QSize size(room.width(), static_cast<int>(line.height()));
    const QPointF corner = QStyle::alignedRect(cell.direction, cell.displayAlignment, size, room).topLeft();
    const qreal indent = cell.displayAlignment.testFlag(Qt::AlignRight) ? room.width() - line.horizontalAdvance() : 0;
    const auto group = cell.state.testFlag(QStyle::State_Active) ? QPalette::Active : QPalette::Inactive;
    style->drawPrimitive(QStyle::PE_PanelItemViewItem, &cell, painter, cell.widget);
    painter->setPen(cell.palette.color(group, QPalette::Text));
    line.draw(painter, corner + QPointF(indent, 0));
}

void CellDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    option->text = withGutter(option->text, option->displayAlignment);
}

QTextLine CellDelegate::lineOf(const QStyleOptionViewItem& cell) const
{
    QTextLayout* layout = m_layouts.object(cell.text);
    if (!layout || layout->font() != cell.font) {
        layout = new QTextLayout(cell.text, cell.font);
        layout->setCacheEnabled(true);
        layout->beginLayout();
        layout->createLine();
        layout->endLayout();
        m_layouts.insert(cell.text, layout);
    }
    return layout->lineAt(0);
}

} // namespace yendor::ui
