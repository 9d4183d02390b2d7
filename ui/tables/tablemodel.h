#pragma once

#include "ui/widgets/tone.h"

#include <QAbstractTableModel>

#include <functional>
#include <map>
#include <optional>

namespace yendor::ui {

struct Cell {
    QString text{};
    /// Cells with a key sort by it, ahead of those that sort by their text.
    std::optional<double> sortKey{};
    /// Plain text; TableView escapes it.
    QString toolTip{};
    /// Any but Neutral colours the text and adds the tone's icon.
    Tone tone = Tone::Neutral;
    /// The column's, if left empty.
    Qt::Alignment alignment{};
    /// From 0 to 1: tints the background, for a heat map.
    std::optional<double> shade{};
    bool bold = false;
    bool muted = false;
    /// Sets the text on a pill in its tone, as a Chip is.
    bool chip = false;

    /// "12,500", sorted as a number and aligned right.
    [[nodiscard]] static Cell number(qint64 value);
    /// "66.2%", sorted as a number and aligned right.
    [[nodiscard]] static Cell percent(double chance, int decimals = 1);

    friend bool operator==(const Cell&, const Cell&) = default;
};

struct Column {
    QString title{};
    Qt::Alignment alignment = Qt::AlignLeft;
    QString toolTip{};
    /// It is left out where the table would otherwise scroll sideways.
    bool minor = false;

    friend bool operator==(const Column&, const Column&) = default;
};

/// A read-only table of worded results.
class TableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using Row = QList<Cell>;
    /// Holds the Tone of a cell that is a chip.
    static constexpr int ChipRole = Qt::UserRole;
    /// Of a header: Column::minor.
    static constexpr int MinorRole = Qt::UserRole + 1;

    explicit TableModel(QObject* parent = nullptr);

    /// Resets the model if the number of columns changes.
    void setColumns(const QList<Column>& columns);
    /// Views keep their selection and scroll position. A short row has empty cells at its end.
    void setRows(const QList<Row>& rows);
    /// For long tables: a row is worded only when it is first looked at. `rowAt` is kept until the next setRows(), and
    /// may be called during that, so it should hold what it reads by value or by shared pointer.
    void setRows(qsizetype count, std::function<Row(int row)> rowAt);

    [[nodiscard]] const Cell& cell(int row, int column) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] const Row& wordedRow(int row) const;
    void announceChanges(const std::map<int, Row>& before);

    QList<Column> m_columns;
    std::function<Row(int)> m_rowAt;
    mutable std::map<int, Row> m_worded; // by row, once asked for
    int m_rowCount = 0;
};

} // namespace yendor::ui
