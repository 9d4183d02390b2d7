#include "ui/tables/tablemodel.h"

#include "core/words/format.h"

#include <QFont>
#include <QGuiApplication>
#include <QPalette>

namespace yendor::ui {
namespace {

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
    setRows(rows.size(), [rows](int row) { return rows[row]; });
}

void TableModel::setRows(qsizetype count, std::function<Row(int)> rowAt)
{
    const int rows = static_cast<int>(count);
    if (rows < m_rowCount) {
        beginRemoveRows({}, rows, m_rowCount - 1);
        m_rowCount = rows;
        endRemoveRows();
    }
    m_rowAt = std::move(rowAt);
    announceChanges(std::exchange(m_worded, {}));
    if (rows > m_rowCount) {
        beginInsertRows({}, m_rowCount, rows - 1);
        m_rowCount = rows;
        endInsertRows();
    }
}

/// Views repaint only the rows that differ. A row that was never worded is in no view.
void TableModel::announceChanges(const std::map<int, Row>& before)
{
    constexpr std::size_t mostCompared = 60;
    QList<int> changed;
    for (const auto& [row, cells] : before) {
        if (row < m_rowCount && (before.size() > mostCompared || cells != wordedRow(row))) {
            changed << row;
        }
    }
    if (!changed.isEmpty() && columnCount() > 0) {
        emit dataChanged(index(changed.first(), 0), index(changed.last(), columnCount() - 1));
    }
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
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
    const Cell& shown = cell(index.row(), index.column());
    switch (role) {
    case Qt::DisplayRole: return shown.text;
    case Qt::ToolTipRole: return shown.toolTip;
    case Qt::DecorationRole: return shown.tone == Tone::Neutral || shown.chip ? QVariant() : toneIcon(shown.tone);
    case Qt::ForegroundRole: return cellForeground(shown);
    case Qt::BackgroundRole: return cellBackground(shown);
    case Qt::FontRole: return shown.bold ? boldFont() : QVariant();
    case Qt::TextAlignmentRole:
        return ((shown.alignment ? shown.alignment : m_columns[index.column()].alignment) | Qt::AlignVCenter).toInt();
    case ChipRole: return shown.chip ? QVariant::fromValue(shown.tone) : QVariant();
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
    case MinorRole: return m_columns[section].minor;
    case Qt::TextAlignmentRole: return (m_columns[section].alignment | Qt::AlignVCenter).toInt();
    default: return {};
    }
}

const Cell& TableModel::cell(int row, int column) const
{
    static const Cell blank;
    const Row& cells = wordedRow(row);
    return column < cells.size() ? cells.at(column) : blank;
}

const TableModel::Row& TableModel::wordedRow(int row) const
{
    Row& cells = m_worded[row];
    if (cells.isEmpty()) {
        cells = m_rowAt(row);
    }
    return cells;
}

} // namespace yendor::ui
