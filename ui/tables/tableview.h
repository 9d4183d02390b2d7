#pragma once

#include "ui/tables/tablemodel.h"
#include "ui/widgets/exporting.h"

#include <QTableView>

class QSortFilterProxyModel;

namespace yendor::ui {

class ColumnFitter;

/// A table with a TableModel of its own. It selects whole rows, fits its columns to the text in view, copies and
/// exports, and shows tooltips as plain text. Actions added to it join its context menu. With wordWrap, rows grow to
/// hold their text. The rows in this interface are the TableModel's, so they do not depend on the sort.
class TableView : public QTableView
{
    Q_OBJECT
    Q_PROPERTY(QString placeholderText MEMBER m_placeholder WRITE setPlaceholderText)
    Q_PROPERTY(bool sortable READ isSortingEnabled WRITE setSortable)
    Q_PROPERTY(int stretchColumn READ stretchColumn WRITE setStretchColumn)
    /// As tall as its rows, so that the page scrolls and the table does not.
    Q_PROPERTY(bool fitted MEMBER m_fitted WRITE setFitted)

public:
    explicit TableView(QWidget* parent = nullptr);

    [[nodiscard]] TableModel& table() const { return *m_table; }

    /// What an empty table says: tell the player what to do.
    void setPlaceholderText(const QString& text);
    /// Lets the player sort by a column. Rows start in the order given.
    void setSortable(bool sortable);
    /// The column that takes the spare width. By default it is the last, or all of them if the last is not aligned
    /// left.
    void setStretchColumn(int column);
    [[nodiscard]] int stretchColumn() const;
    void setFitted(bool fitted);

    /// -1 if there is none.
    [[nodiscard]] int currentRow() const;
    /// Selects the row and scrolls to it; -1 clears the selection.
    void setCurrentRow(int row);
    /// In rising order.
    [[nodiscard]] QList<int> selectedRows() const;

    /// The titles and then every row, in the order shown.
    [[nodiscard]] exporting::Grid grid() const;
    /// Copies the selection, or the whole table if there is none.
    void copy() const;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void currentRowChanged(int row);
    void selectedRowsChanged();
    /// By Enter or a double click.
    void rowActivated(int row);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    [[nodiscard]] int sourceRowOf(int row) const;
    [[nodiscard]] QStringList rowText(int row) const;
    void addSortMenu(QMenu& menu);

    TableModel* m_table;
    QSortFilterProxyModel* m_sorted;
    ColumnFitter* m_fitter;
    QString m_placeholder;
    bool m_fitted = false;
};

} // namespace yendor::ui
