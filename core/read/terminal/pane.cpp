#include "core/read/terminal/pane.h"

#include "core/read/terminal/windows.h"

namespace yendor::read {
namespace {

bool isEdge(QChar character)
{
    return isUpright(character) || character == u'├' || character == u'┤' || character == u'┼';
}

/// Curses stands its frames side by side, so a pane's edge is where no more of them follow.
QRect acrossFrames(const TerminalGrid& grid, QRect status)
{
    QRect pane = status;
    const auto isSide = [&grid](QPoint cell) {
        return isUpright(grid.at(cell)) || grid.at(cell) == u'┌' || grid.at(cell) == u'└';
    };
    while (isSide(pane.topLeft() - QPoint(0, 1))) {
        pane.setTop(pane.top() - 1);
    }
    while (pane.left() > 0 && grid.at(pane.topLeft() - QPoint(1, 0)) == u'┐') {
        pane.setLeft(static_cast<int>(grid.text(pane.top()).first(pane.left()).lastIndexOf(u'┌')));
    }
    while (!boxAt(grid, {pane.right() + 1, pane.top()}).isEmpty()) {
        pane.setRight(boxAt(grid, {pane.right() + 1, pane.top()}).right() + 1);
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
        if ((isRule(grid.at(above)) && isRule(grid.at(above + QPoint(1, 0)))) || corner == u'┌' || corner == u'╭'
            || isBar(grid, above)) {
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
