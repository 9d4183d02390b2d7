#include "ui/tables/tableview.h"

#include "ui/tables/columnfitter.h"
#include "ui/tables/tablelook.h"
#include "ui/widgets/card.h"
#include "ui/widgets/textsafety.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QHelpEvent>
#include <QMenu>
#include <QMetaMethod>
#include <QPainter>
#include <QSortFilterProxyModel>
#include <QToolTip>

namespace yendor::ui {
namespace {

class SortedCells : public QSortFilterProxyModel
{
public:
    SortedCells(TableModel* table, QObject* parent)
        : QSortFilterProxyModel(parent), m_table(table)
    {
        setSourceModel(table);
    }

protected:
    [[nodiscard]] bool lessThan(const QModelIndex& left, const QModelIndex& right) const override
    {
        const Cell& a = m_table->cell(left.row(), left.column());
        const Cell& b = m_table->cell(right.row(), right.column());
        if (a.sortKey && b.sortKey) {
            return *a.sortKey < *b.sortKey;
        }
        return a.sortKey || b.sortKey ? a.sortKey.has_value() : a.text.compare(b.text, Qt::CaseInsensitive) < 0;
    }

private:
    const TableModel* m_table;
};

} // namespace

TableView::TableView(QWidget* parent)
    : QTableView(parent),
      m_table(new TableModel(this)),
      m_sorted(new SortedCells(m_table, this)),
      m_fitter(new ColumnFitter(this))
{
    setHorizontalHeader(new TableHeader(this));
    setItemDelegate(new CellDelegate(this));
    setModel(m_sorted);
    m_fitter->attach(this);
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 12);

    connect(this, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { emit rowActivated(sourceRowOf(index.row())); });
    connect(m_fitter, &ColumnFitter::fitted, this, [this] {
        if (m_fitted) {
            updateGeometry();
        }
    });
}

void TableView::setPlaceholderText(const QString& text)
{
    m_placeholder = text;
    viewport()->update();
}

void TableView::setSortable(bool sortable)
{
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setSectionsClickable(sortable);
    setSortingEnabled(sortable);
}

void TableView::setStretchColumn(int column)
{
    m_fitter->setStretchColumn(column);
}

int TableView::stretchColumn() const
{
    return m_fitter->stretchColumn();
}

void TableView::setFitted(bool fitted)
{
    m_fitted = fitted;
    setVerticalScrollBarPolicy(fitted ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    setSizePolicy(QSizePolicy::Expanding, fitted ? QSizePolicy::Fixed : QSizePolicy::Expanding);
}

QSize TableView::sizeHint() const
{
    const QSize hint = QTableView::sizeHint();
    return {hint.width(), m_fitted ? minimumSizeHint().height() : hint.height()};
}

QSize TableView::minimumSizeHint() const
{
    const QSize hint = QTableView::minimumSizeHint();
    const int aroundRows = isVisible() ? height() - viewport()->height() : horizontalHeader()->sizeHint().height();
    return {hint.width(), m_fitted ? verticalHeader()->length() + aroundRows : hint.height()};
}

int TableView::currentRow() const
{
    return sourceRowOf(currentIndex().row());
}

void TableView::setCurrentRow(int row)
{
    const QModelIndex index = m_sorted->mapFromSource(m_table->index(row, std::max(0, currentIndex().column())));
    if (index.isValid()) {
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        scrollTo(index);
    } else {
        selectionModel()->clear();
    }
}

QList<int> TableView::selectedRows() const
{
    QList<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row) {
            rows << sourceRowOf(row);
        }
    }
    std::ranges::sort(rows);
    rows.resize(std::ranges::unique(rows).begin() - rows.begin());
    return rows;
}

exporting::Grid TableView::grid() const
{
    exporting::Grid rows;
    for (int row = -1; row < model()->rowCount(); ++row) {
        rows << rowText(row);
    }
    return rows;
}

void TableView::copy() const
{
    exporting::Grid rows;
    for (int row = 0; row < model()->rowCount(); ++row) {
        if (selectionModel()->rowIntersectsSelection(row)) {
            rows << rowText(row);
        }
    }
    QGuiApplication::clipboard()->setText(exporting::tabSeparated(rows.isEmpty() ? grid() : rows));
}

void TableView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (current.row() != previous.row()) {
        emit currentRowChanged(sourceRowOf(current.row()));
    }
}

void TableView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTableView::selectionChanged(selected, deselected);
    emit selectedRowsChanged();
}

void TableView::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if (enter && currentIndex().isValid()
               && isSignalConnected(QMetaMethod::fromSignal(&TableView::rowActivated))) {
        emit rowActivated(currentRow());
    } else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End) {
        QKeyEvent wholeTable(event->type(), event->key(), event->modifiers() | Qt::ControlModifier);
        QTableView::keyPressEvent(&wholeTable);
    } else {
        QTableView::keyPressEvent(event);
    }
}

void TableView::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->addSeparator();
    addSortMenu(*menu);
    menu->addAction(tr("&Copy"), QKeySequence::Copy, this, &TableView::copy);
    menu->addAction(tr("Copy &Whole Table"), this,
                    [this] { QGuiApplication::clipboard()->setText(exporting::tabSeparated(grid())); });
    menu->addAction(tr("E&xport as CSV…"), this, [this] {
        exporting::saveCsv(this, accessibleName().isEmpty() ? tr("table") : accessibleName(), grid());
    });
    menu->popup(event->globalPos());
}

void TableView::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (model()->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(mutedColour(palette()));
        painter.drawText(viewport()->rect().adjusted(24, 4, -24, -4), Qt::AlignCenter | Qt::TextWordWrap,
                         m_placeholder);
    }
}

void TableView::showEvent(QShowEvent* event)
{
    QTableView::showEvent(event);
    if (Card::holds(this)) {
        setFrameShape(NoFrame);
    }
    m_fitter->fit();
}

bool TableView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QModelIndex index = indexAt(help->pos());
        const bool elided = index.isValid() && cellWidth(index, font()) > columnWidth(index.column());
        QStringList lines{elided ? index.data().toString() : QString(), index.data(Qt::ToolTipRole).toString()};
        lines.removeAll(QString());
        lines.removeDuplicates();
        QToolTip::showText(help->globalPos(), plainToolTip(lines.join(u'\n')), viewport(), visualRect(index));
        return true;
    }
    const bool handled = QTableView::viewportEvent(event);
    if (event->type() == QEvent::Resize) {
        m_fitter->fit();
    }
    return handled;
}

int TableView::sourceRowOf(int row) const
{
    return m_sorted->mapToSource(m_sorted->index(row, 0)).row();
}

/// Row -1 holds the titles.
QStringList TableView::rowText(int row) const
{
    QStringList cells;
    for (int column = 0; column < model()->columnCount(); ++column) {
        cells
            << (row < 0 ? model()->headerData(column, Qt::Horizontal) : model()->index(row, column).data()).toString();
    }
    return cells;
}

/// The keyboard's way to the column titles.
void TableView::addSortMenu(QMenu& menu)
{
    if (!isSortingEnabled()) {
        return;
    }
    QMenu* sortMenu = menu.addMenu(tr("&Sort By"));
    for (int column = 0; column < model()->columnCount(); ++column) {
        const QString title = model()->headerData(column, Qt::Horizontal).toString().simplified();
        sortMenu->addAction(withoutMnemonics(title), this, [this, column] {
            const bool again = horizontalHeader()->sortIndicatorSection() == column
                               && horizontalHeader()->sortIndicatorOrder() == Qt::AscendingOrder;
            sortByColumn(column, again ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
    }
}

} // namespace yendor::ui
