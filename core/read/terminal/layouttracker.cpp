#include "core/read/terminal/layouttracker.h"

#include "core/read/terminal/topline.h"

namespace yendor::read {

LayoutTracker::Change LayoutTracker::follow(const TerminalGrid& grid)
{
    const QList<Window> windowsBefore = m_windows;
    findWindows(grid);
    const bool windowsChanged = m_windows != windowsBefore;
    const bool mayHaveMoved = !m_status.complete || (windowsChanged && m_windows.isEmpty()) || mayHaveNewLayout(grid);
    const bool readsStatus = mayHaveMoved || windowsChanged || grid.hasChanged(m_layout->status);
    if (readsStatus) {
        findStatus(grid, mayHaveMoved);
    }
    return {windowsChanged, readsStatus && m_status.complete};
}

bool LayoutTracker::isCovered(QRect area) const
{
    return std::ranges::any_of(m_windows, [area](const Window& window) { return window.area.intersects(area); });
}

bool LayoutTracker::isAmidMessages(const TerminalGrid& grid) const
{
    if (frontEnd() == FrontEnd::FiqHack || !isClear() || hasOpenEnd(m_layout->messages)) {
        return false;
    }
    const QRect area = m_layout->messages;
    const int row = grid.cursor.y();
    if (frontEnd() == FrontEnd::Tty) {
        const QStringView line = grid.text(area.top(), area).trimmed();
        return row == area.top() && !line.isEmpty() && line.back().isLetter() && questionEnd(line) == 0
               && !isTyping(line);
    }
    const bool stopsShort = hasWords(grid.text(row, area).mid(grid.cursor.x() - area.left()))
                            || (row < area.bottom() && hasWords(grid.text(row + 1, area)));
    return area.contains(area.left(), row) && !m_layout->map.contains(grid.cursor) && stopsShort;
}

void LayoutTracker::findWindows(const TerminalGrid& grid)
{
    const QRect pane = this->pane();
    if (frontEnd() != FrontEnd::Tty) {
        if (!m_windows.isEmpty()
            || mayHaveDrawnBox(grid, pane, frontEnd() == FrontEnd::Curses ? m_layout->map : QRect())) {
            m_windows = boxesIn(grid, pane, {m_layout->messages, m_layout->status, m_layout->panel, m_layout->map});
        }
        return;
    }
    std::optional<Window> window =
        m_windows.isEmpty() ? std::nullopt : ttyWindowEndingAt(grid, pane, m_windows.first().area.bottom());
    for (int row = grid.written.top(); row <= grid.written.bottom(); ++row) {
        const auto found = grid.writtenIn(row).isEmpty() ? std::nullopt : ttyWindowEndingAt(grid, pane, row);
        // The pause after a long message is no window's.
        if (found && row >= pane.top() + topLineRows(grid, pane)) {
            window = found;
        }
    }
    m_windows = window ? QList{*window} : QList<Window>();
}

/// A pane that opens or closes draws outside the game's windows, or across its status.
bool LayoutTracker::mayHaveNewLayout(const TerminalGrid& grid) const
{
    const Layout& layout = *m_layout;
    if (layout.frontEnd == FrontEnd::Curses
        && (!m_messagesConfirmed
            || (layout.panel.isEmpty() && (grid.hasChanged(layout.messages) || !m_windows.isEmpty())))) {
        return true;
    }
    if (layout.frontEnd == FrontEnd::FiqHack && layout.panel.isEmpty()
        && grid.hasChanged({layout.messages.right() + 1, layout.messages.top(), 2, 1})) {
        return true;
    }
    const int row = layout.status.top();
    return grid.at({layout.status.right() + 1, row}) != m_besideStatus
           || grid.hasChanged({layout.status.left() - 1, row, 1, 1})
           || (grid.hasChanged({layout.status.left(), row, layout.status.width(), 1})
               && std::ranges::any_of(grid.text(row, layout.status), isUpright));
}

void LayoutTracker::findStatus(const TerminalGrid& grid, bool mayHaveMoved)
{
    const bool wasOnShow = m_status.complete;
    const auto read = [&] {
        m_status = m_layout && !isCovered(m_layout->status) ? m_statusReader.read(grid, *m_layout) : StatusLine();
    };
    read();
    if (mayHaveMoved || !m_status.complete) {
        const QRect rows = m_status.complete ? m_layout->status
                           : wasOnShow       ? TerminalGrid::whole
                                             : grid.written.adjusted(0, -1, 0, 1) & TerminalGrid::whole;
        const std::optional<Layout> before = m_layout;
        for (int row = rows.top(); row <= std::min(rows.bottom(), grid.bottom) && m_layout == before; ++row) {
            findLayout(grid, row);
        }
        if (m_layout != before) {
            m_statusReader = {};
            m_windows.clear();
            findWindows(grid);
            read();
        }
    }
    if (!m_status.complete) {
        m_status = {};
    }
}

void LayoutTracker::findLayout(const TerminalGrid& grid, int row)
{
    const auto found = Layout::around(grid, row, m_layout ? m_layout->messageSide : Layout::Side::Top, m_statusReader);
    if (!found) {
        return;
    }
    const bool staysPut = m_layout && found->status.topLeft() == m_layout->status.topLeft();
    // Until they are known, the frames of the messages and of the panel pass for windows'.
    const auto isPermanent = [&](const Window& window) {
        const QRect inside = window.area.adjusted(1, 1, -1, -1);
        const bool isBesideStatus =
            inside.left() > m_layout->status.right() && inside.bottom() >= found->status.bottom();
        return (!m_messagesConfirmed && inside == found->messages) || (inside == found->panel && isBesideStatus);
    };
    // A box can pass for a frame, and a full status line for that of tty.
    if (!staysPut || (std::ranges::all_of(m_windows, isPermanent) && found->frontEnd >= m_layout->frontEnd)) {
        m_messagesConfirmed =
            m_messagesConfirmed && m_layout && found->messages.topLeft() == m_layout->messages.topLeft();
        m_layout = found;
        m_besideStatus = grid.at(found->status.topRight() + QPoint(1, 0));
    }
}

} // namespace yendor::read
