#pragma once

#include "core/read/frame/heroposition.h"

#include <QRect>
#include <QStringView>

#include <optional>
#include <string>
#include <vector>

namespace yendor::read {

/// How a character is drawn. The games tell new messages from old by it, and a multiplexer's bar has a background.
enum class Ink : char { Plain, Bright, Dark, Bar };

struct Cell {
    Ink ink = Ink::Plain;
    /// The last piece of dungeon that was drawn here, which a monster or an item may now cover.
    HeroPosition::Ground ground = HeroPosition::Ground::Hidden;
};

struct GridRow {
    static constexpr std::size_t mostColumns = 400;

    /// One character for each cell. Both are blank from `width` on.
    std::u16string text = std::u16string(mostColumns, u' ');
    std::vector<Cell> cells = std::vector<Cell>(mostColumns);
    int width = 0;
    /// The columns that this pass has written or erased, even with what was there already.
    int writtenFrom = 0;
    int writtenTo = 0;
};

/// The terminal at the end of one pass of drawing.
struct TerminalGrid {
    /// Larger than any real terminal. The games place all that they draw, so the true size does not matter.
    static constexpr QRect whole{0, 0, GridRow::mostColumns, 128};

    std::vector<GridRow> rows = std::vector<GridRow>(whole.height());
    /// Every row below this is blank.
    int bottom = 0;
    QPoint cursor{};
    /// These hold all that this pass has written, and all that it has scrolled.
    QRect written{};
    QRect scrolled{};
    /// The games leave the cursor on the hero. This is the last monster that it was moved to and did not draw over.
    std::optional<QPoint> monsterAtCursor{};
    /// The last cell of any kind that it was moved to and jumped away from.
    QPoint lastStop{};

    /// The part of a row that lies in an area's columns.
    [[nodiscard]] QStringView text(int row, QRect area = whole) const
    {
        return row >= 0 && row < whole.height()
                   ? QStringView(rowAt(row).text.data(), rowAt(row).width).mid(area.left(), area.width())
                   : QStringView();
    }
    [[nodiscard]] QChar at(QPoint cell) const
    {
        return isOnGrid(cell) ? rowAt(cell.y()).text[static_cast<std::size_t>(cell.x())] : u' ';
    }
    [[nodiscard]] Cell cellAt(QPoint cell) const
    {
        return isOnGrid(cell) ? rowAt(cell.y()).cells[static_cast<std::size_t>(cell.x())] : Cell();
    }

    /// The columns of a row that this pass has written.
    [[nodiscard]] QRect writtenIn(int row) const
    {
        return {rowAt(row).writtenFrom, row, rowAt(row).writtenTo - rowAt(row).writtenFrom, 1};
    }
    [[nodiscard]] bool hasChanged(QRect area) const
    {
        const QRect both = area & written;
        for (int row = both.top(); row <= both.bottom(); ++row) {
            if (rowAt(row).writtenFrom <= both.right() && rowAt(row).writtenTo > both.left()) {
                return true;
            }
        }
        return !scrolled.isEmpty() && scrolled.intersects(area);
    }

private:
    [[nodiscard]] const GridRow& rowAt(int row) const { return rows[static_cast<std::size_t>(row)]; }
    [[nodiscard]] static bool isOnGrid(QPoint cell)
    {
        return cell.x() >= 0 && cell.x() < whole.width() && cell.y() >= 0 && cell.y() < whole.height();
    }
};

/// Whether a character can stand for a monster, the hero included.
[[nodiscard]] constexpr bool isMonsterGlyph(char16_t glyph)
{
    return (glyph >= u'@' && glyph <= u'Z') || (glyph >= u'a' && glyph <= u'z') || glyph == u'&' || glyph == u'\''
           || glyph == u':' || glyph == u';';
}

} // namespace yendor::read
