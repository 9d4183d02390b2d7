#include "ui/tables/columnfitter.h"

#include "ui/tables/tablelook.h"
#include "ui/tables/tablemodel.h"
#include "ui/widgets/look.h"

#include <QGuiApplication>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableView>

#include <numeric>

namespace yendor::ui {
namespace {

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

void ColumnFitter::attach(QTableView* view)
{
    m_view = view;
    const auto refit = [this] {
        m_wantedWidths.clear();
        fit();
    };
    const QAbstractItemModel* model = view->model();
    connect(model, &QAbstractItemModel::modelReset, this, refit);
    connect(model, &QAbstractItemModel::dataChanged, this, refit);
    connect(model, &QAbstractItemModel::headerDataChanged, this, refit);
    connect(model, &QAbstractItemModel::layoutChanged, this, refit);
    connect(model, &QAbstractItemModel::rowsRemoved, this, refit);
    connect(model, &QAbstractItemModel::rowsInserted, this, [this](const QModelIndex&, int first) {
        m_measured.second = std::min(m_measured.second, first);
        fit();
    });
    connect(view->verticalScrollBar(), &QScrollBar::valueChanged, this, &ColumnFitter::fit);
    connect(view->horizontalHeader(), &QHeaderView::sectionResized, this, [this] {
        m_sizedByPlayer |= !m_fitting && m_view->horizontalHeader()->underMouse() && QGuiApplication::mouseButtons();
    });
}

void ColumnFitter::setStretchColumn(int column)
{
    m_stretchColumn = column;
    fit();
}

void ColumnFitter::fit()
{
    if (!m_fitting && !m_sizedByPlayer && m_view->isVisible() && m_view->model()->columnCount() > 0) {
        const QScopedValueRollback fitting(m_fitting, true);
        const int top = std::max(0, m_view->rowAt(0));
        measure(top);
        shareOutWidth();
        if (m_view->wordWrap()) {
            fitRows(top);
        }
    }
    emit fitted();
}

void ColumnFitter::measure(int top)
{
    const QAbstractItemModel* model = m_view->model();
    if (m_wantedWidths.isEmpty()) {
        m_measured = {};
        for (int column = 0; column < model->columnCount(); ++column) {
            m_wantedWidths << m_view->horizontalHeader()->sectionSizeHint(column) + space::step;
        }
    }
    const int inView = m_view->viewport()->height() / m_view->verticalHeader()->defaultSectionSize() + 2;
    const int end = std::min(top + inView, model->rowCount());
    for (int row = top; row < end; ++row) {
        const bool isNew = row < m_measured.first || row >= m_measured.second;
        for (int column = 0; isNew && column < m_wantedWidths.size(); ++column) {
            int& wanted = m_wantedWidths[column];
            wanted = std::max(wanted, cellWidth(model->index(row, column), m_view->font()));
        }
    }
    m_measured = {top, end};
}

Qt::Alignment ColumnFitter::alignmentOf(int column) const
{
    return QFlag(m_view->model()->headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt());
}

void ColumnFitter::shareOutWidth()
{
    const int columns = static_cast<int>(m_wantedWidths.size());
    const int room = m_view->viewport()->width();
    QList<int> wanted = m_wantedWidths;
    const auto narrowed = [&](int lettersOfWords) {
        QList<int> floors;
        for (int column = 0; column < columns; ++column) {
            // A figure that is cut short misleads, so figures keep more of their width than words do.
            floors << (alignmentOf(column).testFlag(Qt::AlignRight) ? 20 : lettersOfWords)
                          * m_view->fontMetrics().averageCharWidth();
        }
        return narrowedToFit(wanted, room, floors);
    };
    constexpr int comfortable = 14;
    constexpr int leastWrapped = 10;
    for (int column = columns - 1; column >= 0; --column) {
        const bool isMinor = m_view->model()->headerData(column, Qt::Horizontal, TableModel::MinorRole).toBool();
        m_view->setColumnHidden(column, isMinor && totalWidth(narrowed(comfortable)) > room);
        if (m_view->isColumnHidden(column)) {
            wanted[column] = 0;
        }
    }
    QList<int> widths = narrowed(m_view->wordWrap() ? leastWrapped : comfortable);

    int spare = std::max(0, room - totalWidth(widths));
    int last = columns - 1;
    while (last > 0 && m_view->isColumnHidden(last)) {
        --last;
    }
    const bool chosen = m_stretchColumn >= 0 && m_stretchColumn < columns;
    if (chosen || alignmentOf(last).testFlag(Qt::AlignLeft)) {
        widths[chosen ? m_stretchColumn : last] += std::exchange(spare, 0);
    }
    for (int column = 0; column <= last; ++column) {
        const int share = spare / (last + 1 - column);
        spare -= share;
        m_view->setColumnWidth(column, widths[column] + share);
    }
}

int ColumnFitter::textHeight(int row) const
{
    int height = m_view->fontMetrics().height();
    for (int column = 0; column < m_wantedWidths.size(); ++column) {
        const QModelIndex cell = m_view->model()->index(row, column);
        const int width = m_view->columnWidth(column);
        if (width > 0 && (m_wantedWidths[column] > width || cell.data().toString().contains(u'\n'))) {
            height = std::max(height, wrappedHeight(cell, m_view->font(), width));
        }
    }
    return height;
}

void ColumnFitter::fitRows(int top)
{
    const int padding = m_view->verticalHeader()->defaultSectionSize() - m_view->fontMetrics().height();
    for (int row = top;
         row < m_view->model()->rowCount() && m_view->rowViewportPosition(row) < m_view->viewport()->height(); ++row) {
        m_view->setRowHeight(row, textHeight(row) + padding);
    }
}

} // namespace yendor::ui
