#include "ui/tables/tablemodel.h"

#include "core/words/format.h"

#include <QFont>
#include <QGuiApplication>
#include <QPalette>

#include <numeric>

namespace yendor::ui {
namespace {

bool sortsBefore(const Cell& a, const Cell& b)
{
    if (a.sortKey && b.sortKey) {
        return *a.sortKey < *b.sortKey;
    }
    if (a.sortKey || b.sortKey) {
        return a.sortKey.has_value();
    }
    return a.text.compare(b.text, Qt::CaseInsensitive) < 0;
}

QVariant cellForeground(const Cell& cell)
{
    if (cell.tone != Tone::Neutral && !cell.shade) {
        return toneColour(cell.tone, QGuiApplication::palette());
    }
    return cell.muted ? mutedColour(QGuiApplication::palette()) : QVariant();
}

QVariant cellBackground(const Cell& cell)
{
    if (!cell.shade) {
        return {};
    }
    const QPalette palette = QGuiApplication::palette();
    return blend(palette.color(QPalette::Base), toneColour(cell.tone, palette),
                 0.45 * std::clamp(*cell.shade, 0.0, 1.0));
}

QFont boldFont()
{
    QFont font;
    font.setBold(true);
    return font;
}

} // namespace

Cell Cell::number(qint64 value)
{
    return {.text = format::number(value), .sortKey = static_cast<double>(value), .alignment = Qt::AlignRight};
}

Cell Cell::percent(double chance, int decimals)
{
    return {.text = format::percent(chance, decimals), .sortKey = chance, .alignment = Qt::AlignRight};
}

TableModel::TableModel(QObject* parent)
    : QAbstractTableModel(parent)
{
}

void TableModel::setColumns(const QList<Column>& columns)
{
    if (columns.size() != m_columns.size()) {
        beginResetModel();
        m_columns = columns;
        endResetModel();
    } else if (columns != m_columns) {
        m_columns = columns;
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    }
}

void TableModel::setRows(const QList<Row>& rows)
{
    setRows(rows.size(), [rows](int sourceRow) { return rows[sourceRow]; });
}

void TableModel::setRows(qsizetype count, std::function<Row(int)> rowAt)
{
    const int rows = static_cast<int>(count);
    const bool sameRows = rows == rowCount();
    if (rows < rowCount()) {
        beginRemoveRows({}, rows, rowCount() - 1);
        m_order.resize(rows);
        endRemoveRows();
    }
    m_rowAt = std::move(rowAt);
    const auto before = std::exchange(m_worded, {});
    const QList<int> order = sortedOrder(rows);
    const int kept = rowCount();
    if (sameRows) {
        reorder(order);
    } else {
        m_order = order.first(kept);
    }
    if (rows > kept) {
        beginInsertRows({}, kept, rows - 1);
        m_order = order;
        endInsertRows();
    }
    constexpr std::size_t mostCompared = 40;
    if (m_sortColumn < 0 && before.size() <= mostCompared) {
        announceChanges(before);
    } else if (kept > 0 && columnCount() > 0) {
        emit dataChanged(index(0, 0), index(kept - 1, columnCount() - 1));
    }
}

/// A row that was never worded is in no view.
void TableModel::announceChanges(const std::map<int, Row>& before)
{
    QList<QList<int>> changed(columnCount());
    for (const auto& [row, cells] : before) {
        for (int column = 0; column < columnCount() && row < rowCount(); ++column) {
            if (cells.value(column) != sourceCell(row, column)) {
                changed[column] << row;
            }
        }
    }
    for (int column = 0; column < columnCount(); ++column) {
        if (const QList<int>& rows = changed.at(column); !rows.isEmpty()) {
            emit dataChanged(index(rows.first(), column), index(rows.last(), column));
        }
    }
}

Cell TableModel::cell(int row, int column) const
{
    return hasIndex(row, column) ? sourceCell(m_order[row], column) : Cell();
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Cell& shown = sourceCell(m_order[index.row()], index.column());
    switch (role) {
    case Qt::DisplayRole: return shown.text;
    case Qt::ToolTipRole: return shown.toolTip;
    case Qt::DecorationRole: return shown.tone == Tone::Neutral ? QVariant() : toneIcon(shown.tone);
    case Qt::ForegroundRole: return cellForeground(shown);
    case Qt::BackgroundRole: return cellBackground(shown);
    case Qt::FontRole: return shown.bold ? boldFont() : QVariant();
    case Qt::TextAlignmentRole:
        return ((shown.alignment ? shown.alignment : m_columns[index.column()].alignment) | Qt::AlignVCenter).toInt();
    case IdRole: return shown.id;
    default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_columns.size()) {
        return QAbstractTableModel::headerData(section, orientation, role);
    }
    switch (role) {
    case Qt::DisplayRole: return m_columns[section].title;
    case Qt::ToolTipRole: return m_columns[section].toolTip;
    case Qt::TextAlignmentRole: return (m_columns[section].alignment | Qt::AlignVCenter).toInt();
    default: return {};
    }
}

void TableModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    reorder(sortedOrder(m_order.size()));
}

const Cell& TableModel::sourceCell(int sourceRow, int column) const
{
    static const Cell blank;
    Row& row = m_worded[sourceRow];
    if (row.isEmpty()) {
        row = m_rowAt(sourceRow);
    }
    return column < row.size() ? row.at(column) : blank;
}

QList<int> TableModel::sortedOrder(qsizetype rows) const
{
    QList<int> order(rows);
    std::iota(order.begin(), order.end(), 0);
    if (m_sortColumn >= 0 && m_sortColumn < columnCount()) {
        std::ranges::stable_sort(order, [this](int a, int b) {
            const Cell& first = sourceCell(a, m_sortColumn);
            const Cell& second = sourceCell(b, m_sortColumn);
            return m_sortOrder == Qt::AscendingOrder ? sortsBefore(first, second) : sortsBefore(second, first);
        });
    }
    return order;
}

void TableModel::reorder(const QList<int>& order)
{
    if (order == m_order) {
        return;
    }
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    QList<int> newRow(order.size());
    for (int row = 0; row < order.size(); ++row) {
        newRow[order[row]] = row;
    }
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    for (const QModelIndex& held : before) {
        after << index(newRow[m_order[held.row()]], held.column());
    }
    m_order = order;
    changePersistentIndexList(before, after);
    emit layoutChanged({}, VerticalSortHint);
}

} // namespace yendor::ui
