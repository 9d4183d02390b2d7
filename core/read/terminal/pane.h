#pragma once

#include "core/read/terminal/terminalgrid.h"

/// Finds the edges of a game's part of the terminal, by the lines and bars that tmux, screen and zellij draw around it.
namespace yendor::read {

/// Whether a cell is on the bar that a multiplexer draws across the terminal.
[[nodiscard]] bool isBar(const TerminalGrid& grid, QPoint cell);
/// The last column before the first upright line to the right of a cell.
[[nodiscard]] int paneRight(const TerminalGrid& grid, QPoint cell);
/// The first row below the nearest line or bar above a cell in the pane's first column.
[[nodiscard]] int paneTop(const TerminalGrid& grid, QPoint cell);
/// The pane that holds a game's status, down to the foot of the terminal. With `framed`, the status and the game's
/// other windows each have a frame of their own.
[[nodiscard]] QRect paneAround(const TerminalGrid& grid, QRect status, bool framed);

} // namespace yendor::read
