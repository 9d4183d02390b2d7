#pragma once

#include "core/read/terminal/terminalgrid.h"

#include <QStringList>

/// Finds the menus and other windows that a game draws over its screen.
namespace yendor::read {

struct Window {
    /// With its frame.
    QRect area{};
    /// Single-spaced, with no blank ones. A menu ends in "(end)" or "(1 of 2)", if the game shows which it is.
    QStringList lines{};

    friend bool operator==(const Window&, const Window&) = default;
};

[[nodiscard]] constexpr bool isUpright(QChar character)
{
    return character == u'│' || character == u'|' || character == u'║' || character == u'┃';
}

[[nodiscard]] constexpr bool isRule(QChar character)
{
    return character == u'─' || character == u'-' || character == u'═' || character == u'━';
}

/// Any piece of a drawn line, which no message holds.
[[nodiscard]] constexpr bool isLineDrawing(QChar character)
{
    return character >= u'─' && character <= u'╰';
}

/// Whether an area runs to the foot of the terminal, or of a frame around that, for want of a known end.
[[nodiscard]] constexpr bool hasOpenEnd(QRect area)
{
    return area.bottom() >= TerminalGrid::whole.bottom() - 1;
}

/// Whether a row holds words, and is not just map.
[[nodiscard]] bool hasWords(QStringView row);

/// The inside of the frame whose top left corner is there; empty if there is none.
[[nodiscard]] QRect boxAt(const TerminalGrid& grid, QPoint corner);

/// Whether this pass has drawn the corner of a box, or words over the map, as in a box that was drawn empty.
[[nodiscard]] bool mayHaveDrawnBox(const TerminalGrid& grid, QRect pane, QRect map);

/// The boxes with words in them, which are how curses and FIQHack draw a window. `permanent` has the insides of those
/// that are always there.
[[nodiscard]] QList<Window> boxesIn(const TerminalGrid& grid, QRect pane, const QList<QRect>& permanent);

/// The window whose last line is on this row, as tty draws one: from the pane's top, at the column of that line.
[[nodiscard]] std::optional<Window> ttyWindowEndingAt(const TerminalGrid& grid, QRect pane, int row);

} // namespace yendor::read
