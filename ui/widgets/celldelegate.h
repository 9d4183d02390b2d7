#pragma once

#include <QStyledItemDelegate>

namespace yendor::ui {

/// Keeps a figure that is aligned right from running into the text of the next column.
[[nodiscard]] QString withGutter(const QString& text, Qt::Alignment alignment);

/// Draws a table's cells as the style would, with a gutter. The style lays out each text three times, which is most
/// of the cost of a repaint, so a plain line that fits is laid out once here.
class CellDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
};

} // namespace yendor::ui
