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
        QString text;
        /// Drawn as the game draws what it has just said.
        bool fresh = false;
        /// What comes before it: a space, two, or a new line.
        QStringView gap{};
    };

    void look(const TerminalGrid& grid, const Layout& layout, Transcript& transcript);

private:
    void hear(const QList<Word>& words, const Layout& layout, Transcript& transcript);
    void lookForQuestion(const TerminalGrid& grid, const Layout& layout, Transcript& transcript);
    void age();
    [[nodiscard]] qsizetype overlap(const QList<Word>& words) const;
    [[nodiscard]] bool isLeftOver(const QList<Word>& words) const;

    QList<Word> m_heard;
    QList<Word> m_shown;
    /// FIQHack's question, while it is on show.
    QString m_question;
    /// The window as it was last heard.
    QRect m_area;
    QList<Row> m_rows;
};

} // namespace yendor::read
