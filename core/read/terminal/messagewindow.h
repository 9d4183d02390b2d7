#pragma once

#include "core/read/terminal/layout.h"
#include "core/read/terminal/transcript.h"

namespace yendor::read {

/// Reads the scrolling messages of curses and FIQHack. It lines the window up with what was heard before, word by word,
/// since a redraw may break the lines elsewhere. What follows is new.
class MessageWindow
{
public:
    struct Word {
        /// Of its text.
        std::size_t hash = 0;
        /// Drawn as the game draws what it has just said.
        bool fresh = false;
        /// Where it starts in the window's text.
        qsizetype start = 0;
    };

    /// No other window may cover it.
    void look(const TerminalGrid& grid, const Layout& layout, Transcript& transcript);
    /// From now on the same words, drawn as new, have been said again.
    void age();

    [[nodiscard]] bool isPaused() const { return m_paused; }

private:
    [[nodiscard]] std::size_t overlap(const std::vector<Word>& words) const;

    std::vector<Word> m_heard;
    /// The window's text as it was last heard.
    QString m_shown;
    /// FIQHack's question, while that stands among the messages.
    QString m_question;
    bool m_paused = false;
};

} // namespace yendor::read
