#include "core/read/terminal/screenreader.h"

#include "core/read/terminal/panels.h"

#include <ranges>
#include <tuple>

namespace yendor::read {
namespace {

/// Gives `last` the turn, hit points and energy of `status`, and returns whether any of them was new.
bool takeCounters(StatusLine& last, const StatusLine& status)
{
    const auto counters = [](auto& line) { return std::tie(line.turn, line.hp, line.energy); };
    const bool differ = counters(last) != counters(status);
    counters(last) = counters(status);
    return differ;
}

/// Whether its hit points count as major trouble in some game, at some level.
bool mayBeWounded(const StatusLine& status)
{
    return status.hp && *status.hp <= std::max(5, status.maxHp.value_or(0) / 5);
}

bool asksForItem(const Sentence& sentence)
{
    return sentence.isPrompt() && !lettersOffered(sentence.text).isEmpty();
}

/// Whether it may be a step on or off an altar.
bool isNotableStep(std::optional<HeroPosition> from, std::optional<HeroPosition> to)
{
    const auto isOnFloor = [](std::optional<HeroPosition> at) {
        return at && at->ground == HeroPosition::Ground::Floor;
    };
    return to && from != to && !(isOnFloor(from) && isOnFloor(to));
}

} // namespace

void ScreenReader::look(const TerminalGrid& grid, QList<Frame>& frames)
{
    const QList<Window> windowsBefore = m_windows;
    const qsizetype linesBefore = m_transcript.lineCount();
    const bool wasPaused = m_isPaused;
    const bool wasHidden = m_messagesHidden;
    findWindows(grid);
    const bool windowsChanged = m_windows != windowsBefore;
    const auto [turnChanged, countersChanged, isRoutine] = followStatus(grid, windowsChanged);

    readMessages(grid, windowsChanged);
    if (turnChanged) {
        m_topLine.endTurn(m_transcript); // a line that passed for Ctrl-P's was said again, and follows any pause
    }
    const bool skipped = followPause(m_transcript.lineCount() > linesBefore, turnChanged);
    if (turnChanged) {
        m_transcript.endTurn();
    } else if (!m_status.complete && m_windows.isEmpty()) {
        m_transcript.releaseQuestion();
    }
    m_hasHeardMessage = m_hasHeardMessage || m_transcript.lineCount() > linesBefore;
    checkMessagesAreSeen(grid);

    QList<Sentence> sentences = m_transcript.take();
    QList<ScreenLine> outside =
        m_status.complete || !m_windows.isEmpty() ? QList<ScreenLine>() : textWritten(grid, m_topLineArea);
    const bool playedElsewhere = followAbsence(grid, !outside.isEmpty()) && turnChanged;
    m_panelChanged = m_panelChanged || (m_layout && grid.hasChanged(m_layout->panel));
    const bool showsPanel = m_panelChanged && m_status.complete && m_windows.isEmpty();
    const bool showsWindows = windowsChanged && !m_windows.isEmpty();
    const auto position = positionIn(grid, sentences.isEmpty() ? std::nullopt : stopBeforeMessage(grid));
    const bool hasNews = !sentences.isEmpty() || !outside.isEmpty() || skipped || showsPanel || showsWindows
                         || !isRoutine || isNotableStep(m_position, position) || m_isPaused != wasPaused
                         || m_messagesHidden != wasHidden || playedElsewhere;
    m_position = position ? position : m_position;
    if (!hasNews) {
        if (countersChanged) {
            m_held = frameOf(grid);
        }
        return;
    }
    if (m_held) {
        frames << *std::exchange(m_held, std::nullopt);
    }
    Frame& frame = frames.emplaceBack(frameOf(grid));
    frame.sentences = std::move(sentences);
    frame.skipped = skipped;
    frame.playedElsewhere = playedElsewhere;
    frame.outside = std::move(outside);
    frame.position = position;
    if (showsWindows) {
        addWindows(frame, m_windows, m_pages);
    }
    // A question about an item, or the start of a game, may leave the writers in doubt of the pack.
    if (m_readsBanner || std::ranges::any_of(std::as_const(frame.sentences), asksForItem)) {
        m_listedPack.clear();
    }
    if (showsPanel) {
        addPanel(frame, grid, *m_layout, m_listedPack);
        m_underfoot = frame.underfoot;
        m_panelChanged = false;
    }
    followBanner(frame);
}

QList<Frame> ScreenReader::lookWhileWaiting(const TerminalGrid& grid)
{
    QList<Frame> frames;
    look(grid, frames);
    if (m_held) {
        frames << *std::exchange(m_held, std::nullopt);
    }
    const bool skipped = followPause(false, true);
    const auto question = openQuestion(grid);
    // A step of an unseen hero may draw nothing at all, but the cursor waits on them.
    const auto position = positionIn(grid, question || skipped ? stopBeforeMessage(grid) : grid.cursor);
    if (question || skipped || isNotableStep(m_position, position)) {
        Frame& frame = frames.emplaceBack(frameOf(grid));
        frame.skipped = skipped;
        frame.question = question;
        frame.position = position;
    }
    return frames;
}

Frame ScreenReader::frameOf(const TerminalGrid& grid) const
{
    const auto position = positionIn(grid, std::nullopt);
    return {.paused = m_isPaused,
            .allNew = true,
            .messagesHidden = m_messagesHidden,
            .status = m_status,
            .underfoot = m_status.complete && m_windows.isEmpty() ? m_underfoot : std::nullopt,
            .altarsOnMap = position || !m_status.complete ? 0 : altarsIn(grid, m_layout->map),
            .position = position,
            .covered = !m_windows.isEmpty()};
}

void ScreenReader::findWindows(const TerminalGrid& grid)
{
    const QRect pane = m_layout ? m_layout->pane : TerminalGrid::whole;
    const bool isTty = !m_layout || m_layout->frontEnd == FrontEnd::Tty;
    if (!isTty) {
        if (!m_windows.isEmpty() || hasDrawnCorner(grid, pane)) {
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

bool ScreenReader::isCovered(QRect area) const
{
    return std::ranges::any_of(m_windows, [area](const Window& window) { return window.area.intersects(area); });
}

/// A pane that opens or closes draws outside the game's windows, or across its status.
bool ScreenReader::mayHaveNewLayout(const TerminalGrid& grid) const
{
    const Layout& layout = *m_layout;
    if (layout.frontEnd == FrontEnd::Curses
        && (!m_hasHeardMessage || (layout.panel.isEmpty() && grid.hasChanged(layout.messages)))) {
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

ScreenReader::StatusChange ScreenReader::followStatus(const TerminalGrid& grid, bool windowsChanged)
{
    const bool mayHaveMoved = !m_status.complete || (windowsChanged && m_windows.isEmpty()) || mayHaveNewLayout(grid);
    const bool readsStatus = mayHaveMoved || windowsChanged || grid.hasChanged(m_layout->status);
    if (readsStatus) {
        findStatus(grid, mayHaveMoved);
    }
    const bool hasStatus = readsStatus && m_status.complete;
    const bool turnChanged = hasStatus && m_status.turn != m_lastStatus.turn;
    const bool isWounded = mayBeWounded(m_lastStatus) || mayBeWounded(m_status);
    const bool countersChanged = hasStatus && takeCounters(m_lastStatus, m_status);
    const bool isRoutine = !hasStatus || (m_status == m_lastStatus && !(countersChanged && isWounded));
    if (!isRoutine) {
        m_pause = m_status.place == m_lastStatus.place ? m_pause : Pause::None;
        m_lastStatus = m_status;
    }
    return {turnChanged, countersChanged, isRoutine};
}

void ScreenReader::findStatus(const TerminalGrid& grid, bool mayHaveMoved)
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

void ScreenReader::findLayout(const TerminalGrid& grid, int row)
{
    const auto found = Layout::around(grid, row, m_layout ? m_layout->messageSide : Layout::Side::Top, m_statusReader);
    if (!found) {
        return;
    }
    const bool staysPut = m_layout && found->status.topLeft() == m_layout->status.topLeft();
    // Until the side of the messages is known, their frame passes for a window's.
    const auto holdsMessages = [&](const Window& window) {
        return !m_hasHeardMessage && window.area.adjusted(1, 1, -1, -1) == found->messages;
    };
    // A box can pass for a frame, and a full status line for that of tty.
    if (!staysPut || (std::ranges::all_of(m_windows, holdsMessages) && found->frontEnd >= m_layout->frontEnd)) {
        m_hasHeardMessage = m_hasHeardMessage && m_layout && found->messages.topLeft() == m_layout->messages.topLeft();
        m_panelChanged = !found->panel.isEmpty() && (m_panelChanged || !m_layout || found->panel != m_layout->panel);
        m_underfoot = found->panel.isEmpty() ? std::nullopt : m_underfoot;
        m_layout = found;
        m_besideStatus = grid.at(found->status.topRight() + QPoint(1, 0));
        m_hasSeenGame = true;
    }
}

void ScreenReader::readMessages(const TerminalGrid& grid, bool windowsChanged)
{
    if (!m_layout || m_layout->frontEnd == FrontEnd::Tty) {
        readTopLine(grid);
    } else if (m_status.complete && !isCovered(m_layout->messages)
               && (windowsChanged || !m_hasHeardMessage || grid.hasChanged(m_layout->messages))) {
        m_messageWindow.look(grid, *m_layout, m_transcript);
        m_isPaused = m_messageWindow.isPaused();
    }
    if (windowsChanged) {
        readQuestionInWindow();
    }
}

void ScreenReader::readTopLine(const TerminalGrid& grid)
{
    const QRect pane = m_layout ? m_layout->pane : TerminalGrid::whole;
    const QRect area(pane.topLeft(), QSize(pane.width(), topLineRows(grid, pane)));
    if (area == m_topLineArea && !grid.hasChanged(area) && m_hasHeardMessage) {
        return;
    }
    // With no status, the row is the game's only if nothing else is on the screen, as between two levels.
    const auto standsAlone = [&] {
        const auto hasText = [&](int row) { return hasWords(grid.text(row, pane)); };
        return m_layout
                   ? std::ranges::none_of(std::views::iota(area.bottom() + 1, m_layout->status.bottom() + 1), hasText)
                         && startsWithMessage(grid, area)
                   : grid.text(0).contains(u", welcome ");
    };
    const bool isMessage =
        !area.isEmpty() && !isCovered({area.topLeft(), QSize(1, 1)}) && (m_status.complete || standsAlone());
    if (m_pause == Pause::Drawn && area.isEmpty() && m_topLineArea.height() == 1) {
        m_pause = Pause::Wiped;
        m_topLine.noteSkip();
    }
    m_topLineArea = isMessage ? area : QRect();
    m_isPaused = isMessage && hasPause(grid.text(area.bottom(), area));
    if (m_status.levelLabel == StatusLine::LevelLabel::Exp) {
        m_topLine.expectBareQuestions();
    }
    isMessage ? m_topLine.look(grid, area, m_transcript) : m_topLine.clear();
}

void ScreenReader::readQuestionInWindow()
{
    const auto question = questionAskedBy(m_windows);
    const bool isFiqHack = m_layout && m_layout->frontEnd == FrontEnd::FiqHack;
    if (question && (!m_windowQuestion || m_windowQuestion->text != question->text)) {
        m_transcript.ask(*question, isFiqHack);
        if (isFiqHack && isCovered(m_layout->messages)) {
            m_messageWindow.age();
        }
    }
    m_windowQuestion = question;
    if (const QChar letter = chosenIn(m_windows);
        !letter.isNull() && !isFiqHack && m_transcript.question() && !m_transcript.question()->letters().isEmpty()) {
        m_transcript.answer(QString(letter));
    }
}

/// Returns whether the game has just come back, after something else had the screen.
bool ScreenReader::followAbsence(const TerminalGrid& grid, bool hasOtherText)
{
    if (m_status.complete || !m_layout) {
        return std::exchange(m_isAway, false);
    }
    // FIQHack puts help in place of the status while it asks for a cell, but the map stays.
    const bool showsMap = m_position && grid.at(m_layout->map.topLeft() + m_position->cell) != u' ';
    m_isAway = m_isAway || (hasOtherText && !showsMap) || grid.scrolled.intersects(m_layout->status);
    return false;
}

void ScreenReader::followBanner(Frame& frame)
{
    if (!m_status.complete && frame.sentences.isEmpty()) {
        startAfreshAt(frame.outside);
    } else if (m_readsBanner) {
        frame.outside = m_banner;
        m_readsBanner = frame.sentences.isEmpty();
    }
}

/// A banner starts another run of a game, perhaps in another layout.
void ScreenReader::startAfreshAt(const QList<ScreenLine>& outside)
{
    if (std::ranges::any_of(outside, [](const ScreenLine& line) { return line.text.contains(u", Copyright "); })) {
        const bool hasSeenGame = m_hasSeenGame || std::ranges::any_of(outside, [](const ScreenLine& line) {
                                     return line.text.contains(u"Hack, Copyright");
                                 });
        *this = {};
        m_hasSeenGame = hasSeenGame;
        m_readsBanner = true;
    }
    constexpr qsizetype mostLines = 8;
    if (m_readsBanner && m_banner.size() < mostLines) {
        m_banner += outside;
    }
}

/// Returns whether Escape has dropped some messages.
bool ScreenReader::followPause(bool hasSaidMore, bool hasMovedOn)
{
    if (!m_windows.isEmpty() || !m_status.complete) {
        m_pause = m_isPaused ? Pause::Drawn : Pause::None;
        return false;
    }
    const bool isOver = m_pause != Pause::None && (!m_isPaused || hasSaidMore);
    const bool skipped = isOver && (hasSaidMore ? m_pause == Pause::Wiped : hasMovedOn);
    m_pause = m_isPaused                          ? Pause::Drawn
              : skipped || hasSaidMore || !isOver ? Pause::None
                                                  : std::max(m_pause, Pause::Gone);
    return skipped;
}

/// Until a message has been read, a sentence anywhere else means that the layout is wrong.
void ScreenReader::checkMessagesAreSeen(const TerminalGrid& grid)
{
    if (m_hasHeardMessage || !m_status.complete || !m_windows.isEmpty()) {
        m_messagesHidden = m_messagesHidden && !m_hasHeardMessage;
        return;
    }
    m_messagesHidden = m_messagesHidden || m_layout->messages.isEmpty() || hasStraySentence(grid, *m_layout);
}

/// An unseen hero is where the cursor stopped on its way to the message.
std::optional<QPoint> ScreenReader::stopBeforeMessage(const TerminalGrid& grid) const
{
    return m_layout && m_layout->frontEnd != FrontEnd::FiqHack ? std::optional(grid.lastStop) : std::nullopt;
}

std::optional<HeroPosition> ScreenReader::positionIn(const TerminalGrid& grid, std::optional<QPoint> ifUnseen) const
{
    if (!m_status.complete) {
        return std::nullopt;
    }
    const bool isSeen = grid.monsterAtCursor && isMonsterGlyph(grid.at(*grid.monsterAtCursor).unicode())
                        && m_layout->map.contains(*grid.monsterAtCursor);
    const QPoint cell = isSeen ? *grid.monsterAtCursor : ifUnseen.value_or(QPoint());
    const bool isKnown = isSeen || (ifUnseen && grid.at(cell) != u' ');
    if (!isKnown || !m_layout->map.contains(cell) || isCovered({cell, cell}) || m_topLineArea.contains(cell)) {
        return std::nullopt;
    }
    return HeroPosition{cell - m_layout->map.topLeft(), grid.cellAt(cell).ground};
}

/// Its text can stay when it has been answered, but the cursor does not.
std::optional<Question> ScreenReader::openQuestion(const TerminalGrid& grid) const
{
    const std::optional<Question>& question = m_transcript.question();
    if (!question || m_windowQuestion) {
        return m_windowQuestion;
    }
    // FIQHack may leave the cursor on another row, but it redraws a question in angle brackets once it is answered.
    if (m_layout && m_layout->frontEnd == FrontEnd::FiqHack
        && grid.text(m_layout->messages.bottom(), m_layout->messages).startsWith(question->text)) {
        return question;
    }
    const QStringView before = grid.text(grid.cursor.y()).left(grid.cursor.x()).trimmed();
    const QStringView asked =
        before.endsWith(question->answer) ? before.chopped(question->answer.size()).trimmed() : before;
    const bool followsIt = !asked.isEmpty() && QStringView(u"])?:").contains(asked.back())
                           && grid.cursor.x() <= before.end() - grid.text(grid.cursor.y()).begin() + 1;
    const QRect area = m_layout && m_layout->frontEnd != FrontEnd::Tty ? m_layout->messages : m_topLineArea;
    return followsIt && area.contains(area.left(), grid.cursor.y()) ? question : std::nullopt;
}

} // namespace yendor::read
