#pragma once

#include "core/read/frame/heroposition.h"
#include "core/read/terminal/messagewindow.h"
#include "core/read/terminal/topline.h"

namespace yendor::read {

/// What one pass of drawing has to tell.
struct ScreenUpdate {
    /// Said since the last sight, each once.
    QStringList messages{};
    /// A pause hides what follows them.
    bool paused = false;
    /// The rest of the screen, with blanks for the messages. On tty, one empty row stands for each run of the map.
    QStringList rows{};
    /// On those rows of the map.
    int altars = 0;
    std::optional<read::HeroPosition> position{};
    /// Its only news is the turn, hit points, energy or a step.
    bool isTick = false;

    friend bool operator==(const ScreenUpdate&, const ScreenUpdate&) = default;
};

/// Whether this may be a step on or off an altar, which is never passed over.
[[nodiscard]] bool mayMeetAltar(std::optional<read::HeroPosition> from, std::optional<read::HeroPosition> to);

/// Turns passes of drawing into sights. It is a plain value: look at the open pass on a copy.
class ScreenReader
{
public:
    /// Empty if nothing but the map has changed.
    [[nodiscard]] std::optional<ScreenUpdate> look(const TerminalGrid& grid);
    /// Whether the question that was last asked stands just before the cursor.
    [[nodiscard]] QString openQuestion(const TerminalGrid& grid) const;
    [[nodiscard]] bool hasSeenGame() const { return m_hasSeenGame; }

private:
    enum class News { None, Tick, Words };

    /// What a row of the tty screen came to when it was last told of.
    struct Gist {
        QString text{};
        bool hasWords = false;
        int altars = 0;
    };

    void addRest(ScreenUpdate& update, const TerminalGrid& grid, const QRect& messages);
    void findLayout(const TerminalGrid& grid);
    /// Returns where the messages are.
    QRect readMessages(const TerminalGrid& grid);
    [[nodiscard]] std::optional<read::HeroPosition> positionIn(const TerminalGrid& grid) const;
    [[nodiscard]] bool hasNewWords(QStringView text, QStringView before) const;
    [[nodiscard]] bool hasOnlyMapChanged(const TerminalGrid& grid) const;
    [[nodiscard]] News newsIn(const TerminalGrid& grid, const QRect& messages) const;

    std::optional<Layout> m_layout;
    bool m_hasSeenGame = false;
    TopLine m_topLine;
    MessageWindow m_window;
    Transcript m_transcript;
    QString m_turn;
    QList<Row> m_rows;
    QList<Gist> m_gists;
    bool m_paused = false;
    std::optional<read::HeroPosition> m_position;
};

} // namespace yendor::read
