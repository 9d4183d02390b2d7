#pragma once

#include "core/read/terminal/terminalgrid.h"
#include "core/read/terminal/transcript.h"

#include <optional>

namespace yendor::read {

/// Reads the messages on row 0 of NetHack's tty interface. Ctrl-P sends the very bytes of a new message, so a line that
/// could be a step back through the history is held, and counts only if the game goes on while it stands.
class TopLine
{
public:
    /// Returns how many rows the message takes up.
    int look(const TerminalGrid& grid, Transcript& transcript);
    void noteTurnChanged(Transcript& transcript);
    /// 3.4.3, whose history shows questions without their answers.
    void expectBarePrompts() { m_barePrompts = true; }

private:
    void begin(const QString& line, Transcript& transcript);
    void extend(const QString& line, Transcript& transcript);
    [[nodiscard]] bool stepBackTo(const QString& line);
    void accept(Transcript& transcript);

    QString m_line;
    bool m_held = false;
    bool m_barePrompts = false;
    bool m_afterTyping = false;
    /// With no answers.
    QStringList m_past;
    /// Whether the game's history holds lines from before these.
    bool m_restored = false;
    /// The index in m_past of the line that the walk has come to.
    std::optional<qsizetype> m_walk;
};

} // namespace yendor::read
