#pragma once

#include <QByteArray>
#include <QList>
#include <QPoint>
#include <QString>

#include <optional>

namespace yendor::read {

/// How a character is drawn. The games tell new messages from old by it.
enum class Ink : char { Plain, Bright, Dark };

struct Row {
    /// One character a column.
    QString text{};
    /// An Ink for each.
    QByteArray inks{};

    [[nodiscard]] Ink ink(qsizetype column) const { return static_cast<Ink>(inks[column]); }

    friend bool operator==(const Row& one, const Row& other)
    {
        // A row that has not been drawn on shares its data from pass to pass.
        return (one.text.isSharedWith(other.text) || one.text == other.text)
               && (one.inks.isSharedWith(other.inks) || one.inks == other.inks);
    }
};

/// The terminal at the end of one pass of drawing.
struct TerminalGrid {
    /// Down to the last that was drawn on.
    QList<Row> rows{};
    QPoint cursor{};
    /// Whether this pass wrote in the top left corner, even if what it wrote was there already.
    bool cornerWritten = false;
    /// The last @ that the cursor was moved onto, since that is where the games leave it, and what the @ covered.
    std::optional<QPoint> hero{};
    QChar underHero{};

    [[nodiscard]] QString text(qsizetype row) const { return rows.value(row).text; }
    [[nodiscard]] QStringView view(qsizetype row) const
    {
        return row >= 0 && row < rows.size() ? QStringView(rows[row].text) : QStringView();
    }
    [[nodiscard]] QChar at(QPoint cell) const
    {
        const bool isDrawn =
            cell.y() >= 0 && cell.y() < rows.size() && cell.x() >= 0 && cell.x() < rows[cell.y()].text.size();
        return isDrawn ? rows[cell.y()].text[cell.x()] : QChar(u' ');
    }
};

} // namespace yendor::read
