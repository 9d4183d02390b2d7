#pragma once

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace yendor::ui {

/// The width that a cell needs to show all its text.
[[nodiscard]] int cellWidth(const QModelIndex& index, const QFont& font);
/// The height of its text, when wrapped in a column of this width.
[[nodiscard]] int wrappedHeight(const QModelIndex& index, const QFont& font, int width);

/// Paints a TableModel's cells, with a rule under each row.
class CellDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
};

/// Column titles that line up with those cells. Their tooltips are plain text.
class TableHeader : public QHeaderView
{
public:
    explicit TableHeader(QWidget* parent);

protected:
    void initStyleOptionForIndex(QStyleOptionHeader* option, int section) const override;
    bool viewportEvent(QEvent* event) override;
};

} // namespace yendor::ui
