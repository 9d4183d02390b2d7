#include "ui/tables/tableview.h"

#include "ui/widgets/card.h"
#include "ui/widgets/textsafety.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QHelpEvent>
#include <QMenu>
#include <QMetaMethod>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

#include <numeric>

namespace yendor::ui {
namespace {

constexpr int cellPadding = 16;

/// Keeps a figure that is aligned right from running into the text of the next column.
QString withGutter(const QString& text, Qt::Alignment alignment)
{
    const QString gutter(2, QChar::Nbsp);
    return alignment.testFlag(Qt::AlignRight) ? text.split(u'\n').join(gutter + u'\n') + gutter : text;
}

class RuledCells : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        painter->fillRect(QRect(option.rect.bottomLeft(), option.rect.bottomRight()), lineColour(option.palette));
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text = withGutter(option->text, option->displayAlignment);
    }
};

class GutterHeader : public QHeaderView
{
public:
    explicit GutterHeader(QWidget* parent)
        : QHeaderView(Qt::Horizontal, parent)
    {
    }

protected:
    void initStyleOptionForIndex(QStyleOptionHeader* option, int section) const override
    {
        QHeaderView::initStyleOptionForIndex(option, section);
        option->text = withGutter(option->text, option->textAlignment);
    }
};

int totalWidth(const QList<int>& widths)
{
    return std::accumulate(widths.begin(), widths.end(), 0);
}

/// Narrows the widest columns until all fit in `room`, but none to less than its floor.
QList<int> narrowedToFit(const QList<int>& widths, int room, const QList<int>& floors)
{
    QList<int> narrowed = widths;
    for (int cap = room; cap > 0 && totalWidth(narrowed) > room; --cap) {
        for (qsizetype column = 0; column < widths.size(); ++column) {
            narrowed[column] = std::min(widths[column], std::max(cap, floors[column]));
        }
    }
    return narrowed;
}

} // namespace

TableView::TableView(QWidget* parent)
    : QTableView(parent), m_table(new TableModel(this))
{
    setHorizontalHeader(new GutterHeader(this));
    setItemDelegate(new RuledCells(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 12);
    horizontalHeader()->setFont(fontFor(Label::Kind::Caption));
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    horizontalHeader()->viewport()->installEventFilter(this);

    connect(horizontalHeader(), &QHeaderView::sectionResized, this, [this] {
        m_sizedByPlayer |= !m_fitting && horizontalHeader()->underMouse() && QGuiApplication::mouseButtons();
    });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &TableView::fitColumns);
    connect(this, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { emit rowActivated(sourceRowOf(index.row())); });
    TableView::setModel(m_table);
}

void TableView::setModel(QAbstractItemModel* model)
{
    QTableView::setModel(model);
    if (!model) {
        return;
    }
    const auto refit = [this] {
        m_wantedWidths.clear();
        fitColumns();
    };
    connect(model, &QAbstractItemModel::modelReset, this, refit);
    connect(model, &QAbstractItemModel::dataChanged, this, [this](const QModelIndex& from, const QModelIndex& to) {
        for (int column = from.column(); column <= to.column() && column < m_wantedWidths.size(); ++column) {
            m_wantedWidths[column] = 0;
        }
        fitMeasuring(Measure::Changed);
    });
    connect(model, &QAbstractItemModel::rowsInserted, this, refit);
    connect(model, &QAbstractItemModel::headerDataChanged, this, refit);
    connect(model, &QAbstractItemModel::layoutChanged, this, &TableView::fitColumns);
    refit();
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
    m_stretchColumn = column;
    fitColumns();
}

int TableView::currentRow() const
{
    return sourceRowOf(currentIndex().row());
}

void TableView::setCurrentRow(int row)
{
    const int shownAt = model() == m_table ? m_table->rowOfSource(row) : row;
    const QModelIndex index = model()->index(shownAt, std::max(0, currentIndex().column()));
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
    fitColumns();
}

bool TableView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QModelIndex index = indexAt(help->pos());
        const bool elided = index.isValid() && cellWidth(index) > columnWidth(index.column());
        QStringList lines{elided ? index.data().toString() : QString(), index.data(Qt::ToolTipRole).toString()};
        lines.removeAll(QString());
        lines.removeDuplicates();
        QToolTip::showText(help->globalPos(), plainToolTip(lines.join(u'\n')), viewport(), visualRect(index));
        return true;
    }
    const bool handled = QTableView::viewportEvent(event);
    if (event->type() == QEvent::Resize) {
        fitColumns();
    }
    return handled;
}

bool TableView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ToolTip || watched != horizontalHeader()->viewport()) {
        return QTableView::eventFilter(watched, event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const int column = horizontalHeader()->logicalIndexAt(help->pos());
    QString tip = model()->headerData(column, Qt::Horizontal, Qt::ToolTipRole).toString();
    if (tip.isEmpty() && column >= 0 && horizontalHeader()->sectionSizeHint(column) > columnWidth(column)) {
        tip = model()->headerData(column, Qt::Horizontal).toString();
    }
    QToolTip::showText(help->globalPos(), plainToolTip(tip), horizontalHeader());
    return true;
}

int TableView::sourceRowOf(int row) const
{
    return model() == m_table ? m_table->sourceRow(row) : row;
}

/// Row -1 holds the titles.
QStringList TableView::rowText(int row) const
{
    QStringList cells;
    for (int column = 0; column < model()->columnCount(); ++column) {
        if (!isColumnHidden(column)) {
            cells << (row < 0 ? model()->headerData(column, Qt::Horizontal) : model()->index(row, column).data())
                         .toString();
        }
    }
    return cells;
}

int TableView::cellWidth(const QModelIndex& index) const
{
    constexpr qsizetype longestMeasured = 200;
    const QString text = index.data().toString().left(longestMeasured);
    const int extra = cellPadding + (index.data(Qt::DecorationRole).isValid() ? 22 : 0)
                      + (index.data(Qt::CheckStateRole).isValid() ? 22 : 0);
    return QFontMetrics(index.data(Qt::FontRole).value<QFont>().resolve(font())).horizontalAdvance(text) + extra;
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

void TableView::measureColumn(int column, int top)
{
    int& wanted = m_wantedWidths[column];
    wanted = wanted > 0 ? wanted : horizontalHeader()->sectionSizeHint(column) + cellPadding / 2;
    const int inView = viewport()->height() / verticalHeader()->defaultSectionSize() + 2;
    for (int row = top; row < std::min(top + inView, model()->rowCount()); ++row) {
        wanted = std::max(wanted, cellWidth(model()->index(row, column)));
    }
}

/// Measures only the rows in view, and between changes to the data lets columns grow but not shrink.
void TableView::fitMeasuring(Measure measure)
{
    const int columns = model() ? model()->columnCount() : 0;
    if (columns == 0 || m_fitting || m_sizedByPlayer || !isVisible()) {
        return;
    }
    const QScopedValueRollback fitting(m_fitting, true);
    const int top = std::max(0, rowAt(0));
    m_wantedWidths.resize(columns);
    for (int column = 0; column < columns; ++column) {
        if (measure == Measure::All || m_wantedWidths[column] == 0) {
            measureColumn(column, top);
        }
    }

    QList<int> widths = m_wantedWidths;
    QList<int> floors;
    for (int column = 0; column < columns; ++column) {
        widths[column] = isColumnHidden(column) ? 0 : widths[column];
        // Half a figure is worse than half a sentence.
        const bool figures =
            model()->headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt() & Qt::AlignRight;
        floors << (figures ? 20 : 14) * fontMetrics().averageCharWidth();
    }
    widths = narrowedToFit(widths, viewport()->width(), floors);

    int spare = std::max(0, viewport()->width() - totalWidth(widths));
    const bool chosen = m_stretchColumn >= 0 && m_stretchColumn < columns;
    const int lastAlignment = model()->headerData(columns - 1, Qt::Horizontal, Qt::TextAlignmentRole).toInt();
    if (chosen || (lastAlignment & Qt::AlignLeft)) {
        widths[chosen ? m_stretchColumn : columns - 1] += std::exchange(spare, 0);
    }
    for (int column = 0; column < columns; ++column) {
        const int share = spare / (columns - column);
        spare -= share;
        setColumnWidth(column, widths[column] + share);
    }
    if (wordWrap()) {
        fitRows(top);
    }
}

void TableView::fitRows(int top)
{
    const int oneLine = verticalHeader()->defaultSectionSize();
    for (int row = top; row < model()->rowCount() && rowViewportPosition(row) < viewport()->height(); ++row) {
        setRowHeight(row, std::max(oneLine, sizeHintForRow(row) + oneLine - fontMetrics().height()));
    }
}

} // namespace yendor::ui
