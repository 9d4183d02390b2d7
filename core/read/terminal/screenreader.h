#pragma once

#include "core/read/frame/frame.h"
#include "core/read/terminal/messagewindow.h"
#include "core/read/terminal/statusreader.h"
#include "core/read/terminal/topline.h"
#include "core/read/terminal/windows.h"

namespace yendor::read {

/// Turns passes of drawing into frames. It is a plain value: look at the open pass on a copy.
class ScreenReader
{
public:
    /// Adds the frames that this pass settles.
    void look(const TerminalGrid& grid, QList<Frame>& frames);
    /// The same for the pass that is open while the game waits for a key. Nothing is held back.
    [[nodiscard]] QList<Frame> lookWhileWaiting(const TerminalGrid& grid);

    [[nodiscard]] bool hasSeenGame() const { return m_hasSeenGame; }

private:
    /// A pause is followed by another message, unless Escape has dropped the rest.
    enum class Pause { None, Drawn, Gone, Wiped };

    struct StatusChange {
        bool ofTurn = false;
        /// The turn, hit points or energy.
        bool ofCounters = false;
        /// Nothing in it calls for a frame at once.
        bool isRoutine = true;
    };

    void findWindows(const TerminalGrid& grid);
    [[nodiscard]] StatusChange followStatus(const TerminalGrid& grid, bool windowsChanged);
    void findStatus(const TerminalGrid& grid, bool mayHaveMoved);
    void findLayout(const TerminalGrid& grid, int row);
    [[nodiscard]] bool mayHaveNewLayout(const TerminalGrid& grid) const;
    [[nodiscard]] bool isCovered(QRect area) const;

    void readMessages(const TerminalGrid& grid, bool windowsChanged);
    void readTopLine(const TerminalGrid& grid);
    void readQuestionInWindow();
    [[nodiscard]] bool followAbsence(const TerminalGrid& grid, bool hasOtherText);
    void followBanner(Frame& frame);
    void startAfreshAt(const QList<ScreenLine>& outside);
    [[nodiscard]] bool followPause(bool hasSaidMore, bool hasMovedOn);
    void checkMessagesAreSeen(const TerminalGrid& grid);

    [[nodiscard]] std::optional<QPoint> stopBeforeMessage(const TerminalGrid& grid) const;
    [[nodiscard]] std::optional<HeroPosition> positionIn(const TerminalGrid& grid,
                                                         std::optional<QPoint> ifUnseen) const;
    [[nodiscard]] std::optional<Question> openQuestion(const TerminalGrid& grid) const;
    [[nodiscard]] Frame frameOf(const TerminalGrid& grid) const;

    std::optional<Layout> m_layout;
    /// What stood to the right of the status when that was found.
    QChar m_besideStatus;
    bool m_hasSeenGame = false;
    /// Other text has stood in the game's place since its status was last seen.
    bool m_isAway = false;
    /// The banner comes before anything shows whose game it is, so it is given again until the first message.
    bool m_readsBanner = false;
    QList<ScreenLine> m_banner;
    StatusReader m_statusReader;
    /// It is not `complete` while it is covered or gone.
    StatusLine m_status;
    /// As it was last seen whole.
    StatusLine m_lastStatus;
    QList<Window> m_windows;
    QList<QStringList> m_pages;
    bool m_panelChanged = false;
    QString m_listedPack;
    std::optional<Underfoot> m_underfoot;
    std::optional<HeroPosition> m_position;

    TopLine m_topLine;
    /// The rows that tty's message takes up.
    QRect m_topLineArea;
    MessageWindow m_messageWindow;
    Transcript m_transcript;
    std::optional<Question> m_windowQuestion;
    bool m_isPaused = false;
    Pause m_pause = Pause::None;
    /// Whether a message has been read where the layout has them, and whether one has been seen elsewhere instead.
    bool m_hasHeardMessage = false;
    bool m_messagesHidden = false;

    /// The last frame whose only news is the turn, energy or ample hit points. A later such frame takes its place.
    std::optional<Frame> m_held;
};

} // namespace yendor::read
