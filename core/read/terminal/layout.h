#pragma once

#include "core/read/frame/statusline.h"
#include "core/read/terminal/statusreader.h"
#include "core/read/terminal/terminalgrid.h"

namespace yendor::read {

enum class FrontEnd { Tty, Curses, FiqHack };

/// Where a game's windows stand on the terminal, worked out from where its status does. The areas leave out any frames,
/// and one whose far edges the screen does not show reaches those of the pane.
struct Layout {
    /// Of the map, on which curses has its messages.
    enum class Side { Top, Bottom, Right, Left };

    FrontEnd frontEnd = FrontEnd::Tty;
    /// The game's own part of the terminal, which tmux or zellij may share out.
    QRect pane{};
    QRect status{};
    /// Curses can draw it down one side, a field to a row.
    bool hasSideStatus = false;
    /// Empty if the pane has no room for them.
    QRect messages{};
    Side messageSide = Side::Top;
    QRect map{};
    /// The list of the pack that is always on show, if there is one.
    QRect panel{};

    /// The layout of the game that has its hit points on this row, if one has. While no message is on show, those of
    /// curses are taken to be on the `usual` side. A `reader` that has read this status saves time.
    [[nodiscard]] static std::optional<Layout> around(const TerminalGrid& grid, int row, Side usual = Side::Top,
                                                      StatusReader reader = {});

    friend bool operator==(const Layout&, const Layout&) = default;
};

/// Whether the text at the top left of an area is a game's messages.
[[nodiscard]] bool startsWithMessage(const TerminalGrid& grid, QRect area);

} // namespace yendor::read
