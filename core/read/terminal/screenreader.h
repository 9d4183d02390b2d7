#pragma once

#include "core/read/frame/frame.h"
#include "core/read/terminal/layouttracker.h"
#include "core/read/terminal/messagewindow.h"
#include "core/read/terminal/panels.h"
#include "core/read/terminal/topline.h"

namespace yendor::read {

/// Turns passes of drawing into frames. It is a plain value: look at the open pass on a copy.
class ScreenReader
{
public:
    /// Adds the frames that this pass settles.
    void look(const TerminalGrid& grid, QList<Frame>& frames);
    /// The same for the pass that is open while the game waits for a key. Nothing is held back.
    [[nodiscard]] QList<Frame> lookWhileWaiting(const TerminalGrid& grid);

    [[nodiscard]] bool hasSeenGame() const { return m_hadSeenGame || m_screen.layout(); }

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

    [[nodiscard]] StatusChange takeStatus();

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

    LayoutTracker m_screen;
    /// Before the last banner, or by it.
    bool m_hadSeenGame = false;
    /// Other text has stood in the game's place since its status was last seen.
    bool m_isAway = false;
    /// The banner comes before anything shows whose game it is, so it is given again until the first message.
    bool m_readsBanner = false;
    QList<ScreenLine> m_banner;
    /// As it was last seen whole.
    StatusLine m_lastStatus;
    QList<QStringList> m_pages;
    PanelReader m_panel;
    std::optional<HeroPosition> m_position;

    TopLine m_topLine;
    /// The rows that tty's message takes up.
    QRect m_topLineArea;
    MessageWindow m_messageWindow;
    Transcript m_transcript;
    std::optional<Question> m_windowQuestion;
    /// In any menu.
    QChar m_lastChosen;
    bool m_isPaused = false;
    Pause m_pause = Pause::None;
    /// A message has been seen where the layout has none, and none where it has them.
    bool m_messagesHidden = false;

    /// The last frame whose only news is the turn, energy or ample hit points. A later such frame takes its place.
    std::optional<Frame> m_held;
};

} // namespace yendor::read
