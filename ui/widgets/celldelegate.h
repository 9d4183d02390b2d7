#pragma once

#include <QCache>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace yendor::ui {

/// Keeps a figure that is aligned right from running into the text of the next column.
[[nodiscard]] QString withGutter(const QString& text, Qt::Alignment alignment);

/// Draws a table's cells as the style would, with a gutter. The style lays out each text three times over, which is
/// most of the cost of a repaint, so a plain line that fits is laid out here, and remembered.
class CellDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;

private:
    [[nodiscard]] QTextLine lineOf(const QStyleOptionViewItem& cell) const;

    static constexpr qsizetype mostLayouts = 500;
    mutable QCache<QString, QTextLayout> m_layouts{mostLayouts};
};

} // namespace yendor::ui
