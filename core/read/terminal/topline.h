#pragma once

#include "core/read/terminal/terminalgrid.h"
#include "core/read/terminal/transcript.h"

#include <QStringList>

namespace yendor::read {

/// How many rows the message that starts at the top left of an area takes up. A long one runs on over the map.
[[nodiscard]] int topLineRows(const TerminalGrid& grid, QRect area);

/// Reads the messages on the top row of NetHack's tty interface. Ctrl-P sends the very bytes of a new message, so a
/// line that could be a step back through the history is held, and counts only if the game goes on while it stands.
class TopLine
{
public:
    /// `area` has the rows that the message takes up.
    void look(const TerminalGrid& grid, QRect area, Transcript& transcript);
    /// The row is blank, or a window has taken it.
    void clear();
    void endTurn(Transcript& transcript);
    /// Escape has dropped what came after the last line. Ctrl-P may yet bring it back.
    void noteSkip() { m_skippedAfter = m_past.size() - 1; }
    /// 3.4.3, whose history shows questions without their answers.
    void expectBareQuestions() { m_bareQuestions = true; }

private:
    void begin(const QString& line, Transcript& transcript);
    void extend(const QString& line, Transcript& transcript);
    [[nodiscard]] bool recallSkipped(Transcript& transcript);
    [[nodiscard]] bool stepBackTo(const QString& line);
    void accept(Transcript& transcript);

    QString m_line;
    bool m_held = false;
    bool m_bareQuestions = false;
    bool m_afterTyping = false;

    /// With no answers.
    QStringList m_past;
    /// Whether the game's history holds lines from before these.
    bool m_restored = false;
    /// Indices into m_past. The line that a walk back has come to.
    std::optional<qsizetype> m_walk;
    /// Where a walk that was left on an earlier turn goes on, as it does until there is a new message.
    qsizetype m_nextStep = -1;
    /// The last line that was shown before a skip.
    qsizetype m_skippedAfter = -1;
};

} // namespace yendor::read
