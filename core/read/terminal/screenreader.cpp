#include "core/read/terminal/screenreader.h"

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
    const qsizetype linesBefore = m_transcript.lineCount();
    const bool wasPaused = m_isPaused;
    const bool wasHidden = m_messagesHidden;
    const auto [windowsChanged, mayHaveNewStatus] = m_screen.follow(grid);
    const auto [turnChanged, countersChanged, isRoutine] = mayHaveNewStatus ? takeStatus() : StatusChange();

    readMessages(grid, windowsChanged);
    if (turnChanged) {
        m_topLine.endTurn(m_transcript); // a line that passed for Ctrl-P's was said again, and follows any pause
    }
    const bool skipped = followPause(m_transcript.lineCount() > linesBefore, turnChanged);
    if (turnChanged) {
        m_transcript.endTurn();
    } else if (!m_screen.status().complete && m_screen.windows().isEmpty()) {
        m_transcript.releaseQuestion();
    }
    if (m_transcript.lineCount() > linesBefore) {
        m_screen.confirmMessages();
    }
    checkMessagesAreSeen(grid);

    QList<Sentence> sentences = m_transcript.take();
    QList<ScreenLine> outside = m_screen.status().complete || !m_screen.windows().isEmpty()
                                    ? QList<ScreenLine>()
                                    : textWritten(grid, m_topLineArea);
    const bool playedElsewhere = followAbsence(grid, !outside.isEmpty()) && turnChanged;
    // The panel of curses loses an item before the message that closes the question about it.
    const bool awaitsReply = m_screen.frontEnd() == FrontEnd::Curses && m_transcript.question();
    const bool showsPanel = m_panel.follow(grid, m_screen.layout() ? m_screen.layout()->panel : QRect())
                            && m_screen.isClear() && !awaitsReply;
    const bool showsWindows = windowsChanged && !m_screen.windows().isEmpty();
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
        addWindows(frame, m_screen.windows(), m_pages);
    }
    // A question about an item, or the start of a game, may leave the writers in doubt of the pack.
    if (m_readsBanner || std::ranges::any_of(std::as_const(frame.sentences), asksForItem)) {
        m_panel.forgetPack();
    }
    if (showsPanel) {
        m_panel.addTo(frame, grid, m_screen.frontEnd() == FrontEnd::FiqHack);
    }
    followBanner(frame);
}

QList<Frame> ScreenReader::lookWhileWaiting(const TerminalGrid& grid)
{
    QList<Frame> frames;
    if (!m_screen.isAmidMessages(grid)) {
        look(grid, frames);
    }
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
            .status = m_screen.status(),
            .underfoot = m_screen.isClear() ? m_panel.underfoot() : std::nullopt,
            .altarsOnMap = position || !m_screen.status().complete ? 0 : altarsIn(grid, m_screen.layout()->map),
            .position = position,
            .covered = !m_screen.windows().isEmpty()};
}

ScreenReader::StatusChange ScreenReader::takeStatus()
{
    const StatusLine& status = m_screen.status();
    const bool turnChanged = status.turn != m_lastStatus.turn;
    const bool isWounded = mayBeWounded(m_lastStatus) || mayBeWounded(status);
    const bool countersChanged = takeCounters(m_lastStatus, status);
    const bool isRoutine = status == m_lastStatus && !(countersChanged && isWounded);
    if (!isRoutine) {
        m_pause = status.place == m_lastStatus.place ? m_pause : Pause::None;
        m_lastStatus = status;
    }
    return {turnChanged, countersChanged, isRoutine};
}

void ScreenReader::readMessages(const TerminalGrid& grid, bool windowsChanged)
{
    if (m_screen.frontEnd() == FrontEnd::Tty) {
        readTopLine(grid);
    } else if (m_screen.status().complete && !m_screen.isCovered(m_screen.layout()->messages)
               && (windowsChanged || !m_screen.messagesConfirmed() || grid.hasChanged(m_screen.layout()->messages))) {
        m_messageWindow.look(grid, *m_screen.layout(), m_transcript);
        m_isPaused = m_messageWindow.isPaused();
    }
    if (windowsChanged) {
        readQuestionInWindow();
    }
}

void ScreenReader::readTopLine(const TerminalGrid& grid)
{
    const QRect pane = m_screen.pane();
    const QRect area(pane.topLeft(), QSize(pane.width(), topLineRows(grid, pane)));
    if (area == m_topLineArea && !grid.hasChanged(area) && m_screen.messagesConfirmed()) {
        return;
    }
    // With no status, the row is the game's only if nothing else is on the screen, as between two levels.
    const auto standsAlone = [&] {
        const auto hasText = [&](int row) { return hasWords(grid.text(row, pane)); };
        return m_screen.layout()
                   ? std::ranges::none_of(std::views::iota(area.bottom() + 1, m_screen.layout()->status.bottom() + 1),
                                          hasText)
                         && startsWithMessage(grid, area)
                   : grid.text(0).contains(u", welcome ");
    };
    const bool isMessage = !area.isEmpty() && !m_screen.isCovered({area.topLeft(), QSize(1, 1)})
                           && (m_screen.status().complete || standsAlone());
    if (m_pause == Pause::Drawn && area.isEmpty() && m_topLineArea.height() == 1) {
        m_pause = Pause::Wiped;
        m_topLine.noteSkip();
    }
    m_topLineArea = isMessage ? area : QRect();
    m_isPaused = isMessage && hasPause(grid.text(area.bottom(), area));
    if (m_screen.status().levelLabel == StatusLine::LevelLabel::Exp) {
        m_topLine.expectBareQuestions();
    }
    isMessage ? m_topLine.look(grid, area, m_transcript) : m_topLine.clear();
}

void ScreenReader::readQuestionInWindow()
{
    const auto question = questionAskedBy(m_screen.windows());
    const bool isFiqHack = m_screen.frontEnd() == FrontEnd::FiqHack;
    if (question && (!m_windowQuestion || m_windowQuestion->text != question->text)) {
        m_transcript.ask(*question, isFiqHack);
        if (isFiqHack && m_screen.isCovered(m_screen.layout()->messages)) {
            m_messageWindow.age();
        }
    }
    m_windowQuestion = question;
    const QChar letter = isFiqHack ? QChar() : chosenIn(m_screen.windows());
    if (letter.isNull()) {
        return;
    }
    if (const auto action = actionChosenIn(m_screen.windows(), std::exchange(m_lastChosen, letter))) {
        m_transcript.ask(*action, false);
        m_lastChosen = {};
    } else if (m_transcript.question() && !m_transcript.question()->letters().isEmpty()) {
        m_transcript.answer(QString(letter));
    }
}

/// Returns whether the game has just come back, after something else had the screen.
bool ScreenReader::followAbsence(const TerminalGrid& grid, bool hasOtherText)
{
    if (m_screen.status().complete || !m_screen.layout()) {
        return std::exchange(m_isAway, false);
    }
    // FIQHack puts help in place of the status while it asks for a cell, but the map stays.
    const bool showsMap = m_position && grid.at(m_screen.layout()->map.topLeft() + m_position->cell) != u' ';
    m_isAway = m_isAway || (hasOtherText && !showsMap) || grid.scrolled.intersects(m_screen.layout()->status);
    return false;
}

void ScreenReader::followBanner(Frame& frame)
{
    if (!m_screen.status().complete && frame.sentences.isEmpty()) {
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
        const bool hadSeenGame = hasSeenGame() || std::ranges::any_of(outside, [](const ScreenLine& line) {
                                     return line.text.contains(u"Hack, Copyright");
                                 });
        *this = {};
        m_hadSeenGame = hadSeenGame;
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
    if (!m_screen.isClear()) {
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
    if (m_screen.messagesConfirmed() || !m_screen.isClear()) {
        m_messagesHidden = m_messagesHidden && !m_screen.messagesConfirmed();
        return;
    }
    m_messagesHidden =
        m_messagesHidden || m_screen.layout()->messages.isEmpty() || hasStraySentence(grid, *m_screen.layout());
}

/// An unseen hero is where the cursor stopped on its way to the message.
std::optional<QPoint> ScreenReader::stopBeforeMessage(const TerminalGrid& grid) const
{
    return m_screen.frontEnd() != FrontEnd::FiqHack ? std::optional(grid.lastStop) : std::nullopt;
}

std::optional<HeroPosition> ScreenReader::positionIn(const TerminalGrid& grid, std::optional<QPoint> ifUnseen) const
{
    if (!m_screen.status().complete) {
        return std::nullopt;
    }
    const bool isSeen = grid.monsterAtCursor && isMonsterGlyph(grid.at(*grid.monsterAtCursor).unicode())
                        && m_screen.layout()->map.contains(*grid.monsterAtCursor);
    const QPoint cell = isSeen ? *grid.monsterAtCursor : ifUnseen.value_or(QPoint());
    const bool isKnown = isSeen || (ifUnseen && grid.at(cell) != u' ');
    if (!isKnown || !m_screen.layout()->map.contains(cell) || m_screen.isCovered({cell, cell})
        || m_topLineArea.contains(cell)) {
        return std::nullopt;
    }
    return HeroPosition{cell - m_screen.layout()->map.topLeft(), grid.cellAt(cell).ground};
}

/// Its text can stay when it has been answered, but the cursor does not.
std::optional<Question> ScreenReader::openQuestion(const TerminalGrid& grid) const
{
    const std::optional<Question>& question = m_transcript.question();
    if (!question || m_windowQuestion) {
        return m_windowQuestion;
    }
    // FIQHack may leave the cursor on another row, but it redraws a question in angle brackets once it is answered.
    if (m_screen.frontEnd() == FrontEnd::FiqHack
        && grid.text(m_screen.layout()->messages.bottom(), m_screen.layout()->messages).startsWith(question->text)) {
        return question;
    }
    const QStringView before = grid.text(grid.cursor.y()).left(grid.cursor.x()).trimmed();
    const QStringView asked =
        before.endsWith(question->answer) ? before.chopped(question->answer.size()).trimmed() : before;
    const bool followsIt = !asked.isEmpty() && QStringView(u"])?:").contains(asked.back())
                           && grid.cursor.x() <= before.end() - grid.text(grid.cursor.y()).begin() + 1;
    const QRect area = m_screen.frontEnd() != FrontEnd::Tty ? m_screen.layout()->messages : m_topLineArea;
    return followsIt && area.contains(area.left(), grid.cursor.y()) ? question : std::nullopt;
}

} // namespace yendor::read
