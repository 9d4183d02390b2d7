#include "core/read/terminal/pane.h"

#include "core/read/terminal/windows.h"

namespace yendor::read {
namespace {

bool isEdge(QChar character)
{
    return isUpright(character) || character == u'├' || character == u'┤' || character == u'┼';
}

/// What ends the upright line through a cell, at its top.
QPoint topOfUpright(const TerminalGrid& grid, QPoint cell)
{
    while (isUpright(grid.at(cell))) {
        --cell.ry();
    }
    return cell;
}

/// Curses stands its frames side by side, so a pane's edge is where no more of them follow.
QRect acrossFrames(const TerminalGrid& grid, QRect status)
{
    QRect pane = status;
    const auto cornerAt = [&](int column) { return topOfUpright(grid, {column, status.top()}); };
    while (pane.left() > 0 && grid.at(cornerAt(pane.left() - 1)) == u'┐') {
        const QPoint corner = cornerAt(pane.left() - 1);
        pane.setTopLeft({static_cast<int>(grid.text(corner.y()).first(corner.x()).lastIndexOf(u'┌')), corner.y()});
    }
    while (!boxAt(grid, cornerAt(pane.right() + 1)).isEmpty()) {
        pane.setRight(boxAt(grid, cornerAt(pane.right() + 1)).right() + 1);
    }
    return pane;
}

} // namespace

bool isBar(const TerminalGrid& grid, QPoint cell)
{
    // Without its colours, tmux's still starts with the name of its session in brackets.
    const QStringView text = grid.text(cell.y());
    return (grid.cellAt({0, cell.y()}).ink == Ink::Bar && grid.cellAt(cell).ink == Ink::Bar)
           || (cell.y() == 0 && text.startsWith(u'[') && text.contains(u"] ") && !text.contains(u" St:")
               && text.contains(u':'));
}

int paneRight(const TerminalGrid& grid, QPoint cell)
{
    const QStringView rest = grid.text(cell.y()).mid(cell.x());
    const auto* const upright = std::ranges::find_if(rest, isEdge);
    return upright == rest.end() ? TerminalGrid::whole.right()
                                 : cell.x() + static_cast<int>(upright - rest.begin()) - 1;
}

int paneTop(const TerminalGrid& grid, QPoint cell)
{
    for (; cell.y() > 0; --cell.ry()) {
        const QPoint above = cell - QPoint(0, 1);
        const QChar corner = grid.at(above - QPoint(1, 0));
        // A wall of the map may start in the first column, but none reaches the last.
        const QChar last = grid.at(above + QPoint(79, 0));
        const bool isRuled =
            isRule(grid.at(above)) && isRule(grid.at(above + QPoint(1, 0))) && (isRule(last) || isLineDrawing(last));
        if (isRuled || corner == u'┌' || corner == u'╭' || isBar(grid, above)) {
            break;
        }
    }
    return cell.y();
}

QRect paneAround(const TerminalGrid& grid, QRect status, bool framed)
{
    QRect pane = framed ? acrossFrames(grid, status) : status;
    // The map never reaches these rows, so an upright line in both is the pane's.
    const auto isPaneEdge = [&](int column) {
        return isEdge(grid.at({column, status.top()})) && isEdge(grid.at({column, status.top() + 1}));
    };
    while (pane.left() > 0 && !isPaneEdge(pane.left() - 1)) {
        pane.setLeft(pane.left() - 1);
    }
    const int right = paneRight(grid, {framed ? pane.right() + 1 : status.left(), status.top()});
    pane.setRight(isPaneEdge(right + 1) ? right : TerminalGrid::whole.right());
    pane.setTop(paneTop(grid, pane.topLeft()));
    pane.setBottom(TerminalGrid::whole.bottom());
    return pane & TerminalGrid::whole;
}

} // namespace yendor::read
