#pragma once

#include "core/read/terminal/layout.h"
#include "core/read/terminal/windows.h"

namespace yendor::read {

/// Follows, pass after pass, where the game stands on the terminal: its layout, its status and the windows over them.
class LayoutTracker
{
public:
    struct Change {
        bool ofWindows = false;
        /// The status is on show, and has been read afresh.
        bool mayBeOfStatus = false;
    };

    Change follow(const TerminalGrid& grid);
    /// A message has been read where the layout has them.
    void confirmMessages() { m_messagesConfirmed = true; }

    /// Empty until a status has been seen. After that it is the last that was found.
    [[nodiscard]] const std::optional<Layout>& layout() const { return m_layout; }
    /// It is not `complete` while it is covered or gone.
    [[nodiscard]] const StatusLine& status() const { return m_status; }
    [[nodiscard]] const QList<Window>& windows() const { return m_windows; }
    [[nodiscard]] bool messagesConfirmed() const { return m_messagesConfirmed; }

    /// With no layout, these take the whole terminal for tty's.
    [[nodiscard]] FrontEnd frontEnd() const { return m_layout ? m_layout->frontEnd : FrontEnd::Tty; }
    [[nodiscard]] QRect pane() const { return m_layout ? m_layout->pane : TerminalGrid::whole; }

    /// The game is on show, with no window open.
    [[nodiscard]] bool isClear() const { return m_status.complete && m_windows.isEmpty(); }
    [[nodiscard]] bool isCovered(QRect area) const;
    /// Whether the drawing has stopped in the middle of the messages, where no game waits for a key.
    [[nodiscard]] bool isAmidMessages(const TerminalGrid& grid) const;

private:
    void findWindows(const TerminalGrid& grid);
    [[nodiscard]] bool mayHaveNewLayout(const TerminalGrid& grid) const;
    void findStatus(const TerminalGrid& grid, bool mayHaveMoved);
    void findLayout(const TerminalGrid& grid, int row);

    std::optional<Layout> m_layout;
    /// What stood to the right of the status when that was found.
    QChar m_besideStatus;
    bool m_messagesConfirmed = false;
    StatusReader m_statusReader;
    StatusLine m_status;
    QList<Window> m_windows;
};

} // namespace yendor::read
