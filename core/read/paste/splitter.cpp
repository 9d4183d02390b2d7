#include "core/read/paste/splitter.h"

#include "core/common/limits.h"
#include "core/read/frame/menuentry.h"
#include "core/read/paste/historypages.h"
#include "core/read/paste/panes.h"
#include "core/read/paste/sidestatus.h"
#include "core/read/paste/wrappedlines.h"

#include <QRegularExpression>

namespace yendor::read {
namespace {

/// The columns that a window of FIQHack's cannot use for text.
constexpr qsizetype framesAndPadding = 4;

const QRegularExpression& turnStamp()
{
    static const QRegularExpression stamp(R"(^\s*+[a-z.]{0,2}T:(\d{1,10})\b)");
    return stamp;
}

bool isBlank(const Pane& pane)
{
    return pane.words.isEmpty();
}

/// A window leaves a space inside its frame. The message area and the side panel do not.
bool isPadded(const Pane& pane)
{
    return pane.text.startsWith(u' ');
}

bool isInFrame(const QList<Pane>& panes)
{
    return panes.size() > 1 && isBlank(panes.first());
}

/// Takes lines one at a time, and gathers them into screens.
class Splitter
{
public:
    explicit Splitter(bool dumplog) { m_screen.dumplog = dumplog; }

    void read(const QString& whole, qsizetype number)
    {
        static const QRegularExpression pause(R"(--More--|--Tab!--|(?<!: )>>(?= *+(?:[│|]|$)))");
        if (whole.isEmpty()) {
            m_window = Window::None;
            m_afterBorder = false;
            return;
        }
        const bool paused = whole.contains(pause);
        const QList<Pane> panes = panesOf(paused ? QString(whole).remove(pause) : whole);
        const bool isBorder = isInFrame(panes) && panes.first().text.isEmpty() && panes[1].afterRule;
        if (!m_screen.dumplog && m_screen.status.complete && opensNextScreen(whole, panes, isBorder)) {
            endScreen();
        }
        m_number = number;
        m_frameWidth = whole.startsWith(u'┌') && whole.endsWith(u'┐') ? whole.size() : m_frameWidth;
        m_inWindow = false;
        for (qsizetype index = 0; index < panes.size(); ++index) {
            readPane(panes, index);
        }
        m_window = m_inWindow ? m_window : Window::None;
        if (isBorder) {
            m_belowMessages = m_belowMessages || m_sawFrameLine;
            m_inHistory = false;
        }
        m_sawRule = m_sawRule || (panes.size() > 1 && panes[1].afterRule);
        m_sawFrameLine = m_sawFrameLine || (isInFrame(panes) && !isBorder && m_sawRule);
        m_afterBorder = isBorder;
        m_screen.paused = m_screen.paused || paused;
    }

    void startScreen(const SideStatus& side)
    {
        m_number = side.firstLine;
        endScreen();
        m_sideStatus = side.status;
    }

    QList<PastedScreen> finish()
    {
        endScreen();
        return m_screens.size() > 1 ? joinHistoryPages(std::move(m_screens)) : std::move(m_screens);
    }

private:
    enum class Window { None, Bare, Framed };

    /// After the status lines, a framed screen may still have a row of hints.
    [[nodiscard]] bool opensNextScreen(const QString& line, const QList<Pane>& panes, bool isBorder) const
    {
        const QString& first = panes[isInFrame(panes) ? 1 : 0].words;
        if (isBorder) {
            return m_afterBorder || !m_framedStatus || line.startsWith(u'\u250C');
        }
        if (StatusLine status = m_screen.status; startsStatus(first) || readStatusLine(first, status)) {
            return startsStatus(first);
        }
        return !(m_framedStatus && isInFrame(panes)) && std::ranges::any_of(panes, &Pane::isProse);
    }

    void readPane(const QList<Pane>& panes, qsizetype index)
    {
        const Pane& pane = panes[index];
        const QString& text = pane.words;
        const bool leftmost = index == 0 || (index == 1 && isInFrame(panes) && !pane.afterRule);
        const bool rightmost = (index > 1 || pane.afterRule) && index == panes.size() - 2 && isInFrame(panes);
        if (rightmost) {
            readSidePanel(text);
        }
        if (text.isEmpty() || hasScrollMark(text) || (leftmost && readStatus(text, index))
            || readAttributes(pane, text, index) || continuesEntry(pane, index)) {
            return;
        }
        if (leftmost && readMessages(pane, text, index)) {
            return;
        }
        if (pane.isDrawing) {
            m_screen.altarsOnMap += pane.altars;
        } else {
            m_screen.covered = m_screen.covered || (index > 0 && isPadded(pane) && pane.isProse);
            m_screen.pieces << ScreenLine{text, m_number};
            m_entry = {m_screen.pieces.size() - 1, m_number, index, entryWithin(text).has_value()};
        }
    }

    /// A menu or a mail program wraps a long entry. With a full stop at its end, it was a message.
    bool continuesEntry(const Pane& pane, qsizetype index)
    {
        static const QRegularExpression words(R"(^(?!\((?:end|\d))[^.·#]*+\.?$)");
        if (!m_entry.isOpen || m_entry.line + 1 != m_number || m_entry.pane != index || !startsMidSentence(pane.words)
            || pane.words.size() < 3 || !pane.words.contains(words) || entryWithin(pane.words)) {
            return false;
        }
        m_screen.pieces[m_entry.piece].text += u' ' + pane.words;
        m_entry.line = m_number;
        if (index == 0 && pane.words.endsWith(u'.') && m_entry.piece == m_screen.pieces.size() - 1) {
            m_screen.messages << m_screen.pieces.takeLast();
            m_entry.isOpen = false;
        }
        return true;
    }

    bool readStatus(const QString& text, qsizetype index)
    {
        const bool isStatus = readStatusLine(text, m_screen.status)
                              || (m_screen.dumplog && !m_inLatest && readSummaryLine(text, m_screen.status));
        if (isStatus) {
            m_screen.statusLines << m_number;
            m_framedStatus = index > 0;
        }
        return isStatus;
    }

    /// FIQHack's list of what is underfoot ends level with the last status line, so a blank there means an empty floor.
    void readSidePanel(const QString& text)
    {
        static const QRegularExpression heading("^(Th)?ings that (?:are|you feel) here:$");
        if (m_screen.underfoot) {
            if (!text.isEmpty() && (!m_screen.status.complete || m_screen.statusLines.endsWith(m_number))) {
                m_screen.underfoot->lines << text;
            }
        } else if (const auto match = heading.match(text); match.hasMatch()) {
            m_screen.underfoot = {.whole = match.hasCaptured(1) && (!m_screen.covered || m_screen.historyWindow)};
        } else if (text.isEmpty() && m_screen.status.isFiqHack && m_screen.status.complete
                   && m_screen.statusLines.endsWith(m_number)) {
            m_screen.underfoot = {.whole = true};
        }
    }

    bool readAttributes(const Pane& pane, const QString& text, qsizetype index)
    {
        // 5.0.0's list goes on after a blank line.
        if (headsAttributes(text) || (m_screen.enlightenment && text == u"Miscellaneous:")) {
            m_window = index == 0 ? Window::Bare : Window::Framed;
            m_screen.enlightenment = m_screen.enlightenment || headsEnlightenment(text);
            m_screen.covered = m_screen.covered || index > 0;
            m_windowStoodAlone = index == 0 || m_screen.messages.isEmpty();
        } else if (m_window == Window::None || (m_window == Window::Bare) != (index == 0) || !pane.isProse
                   || (m_window == Window::Framed && !isPadded(pane)) || text.contains(turnStamp())) {
            return false;
        }
        m_inWindow = true;
        m_screen.attributes << ScreenLine{text, m_number};
        return true;
    }

    bool readMessages(const Pane& pane, const QString& simplified, qsizetype index)
    {
        static const QRegularExpression entry(
            R"((?:^| )\S(?: -|\)) [^.!]*+$|^On T:\d++ you |^\d++: |^Logged events:$)");
        if (m_screen.dumplog) {
            static const QRegularExpression section("^(?:Latest messages|Final \\w+|(?:Your )?Inventory):$");
            const bool isHeading = simplified.contains(section);
            m_inLatest = isHeading ? simplified.startsWith(u'L') : m_inLatest;
            if (m_inLatest && !isHeading) {
                m_screen.messages << ScreenLine{pane.text.trimmed(), m_number};
            }
            return m_inLatest;
        }
        if (simplified == u"Previous messages" || (simplified.contains(u':') && pane.text.contains(turnStamp()))
            || (m_inHistory && (index > 0 || !m_screen.historyWindow))) {
            readHistory(pane.text, index);
            return true;
        }
        if (!pane.isProse) {
            return false;
        }
        const bool inArea = index == 0 ? !simplified.contains(entry) : isPadded(pane) ? !m_sawRule : !m_belowMessages;
        if (!inArea || (index > 0 && m_screen.status.complete)) {
            return false;
        }
        const bool afterWindow = !m_screen.attributes.isEmpty() && m_window == Window::None && m_windowStoodAlone;
        if (m_screen.isStamped() || (afterWindow && index == 0)) {
            endScreen(); // it follows a window that stood alone, so it happened later
        }
        m_screen.messages << ScreenLine{pane.text.trimmed(), m_number};
        return true;
    }

    /// For a paste whose runs of spaces have collapsed.
    [[nodiscard]] bool fillsHistoryRow(const ScreenLine& row) const
    {

        const qsizetype turnColumn = QString("T:%1 ").arg(row.turn.value_or(1)).size();
        const qsizetype secondSpaces = row.text.count(u". ") + row.text.count(u"! ");
        return m_frameWidth > 0 && framesAndPadding + turnColumn + row.text.size() + secondSpaces >= m_frameWidth;
    }

    void readHistory(QString text, qsizetype index)
    {
        // A row can be as wide as the terminal, of which the window's frames and padding take four columns. So the end
        // of a full row's last word runs over into the turn column of the next. Source: FIQHack messages.c,
        // doprev_message().
        static const QRegularExpression overrun(QStringLiteral(R"(^ ?([^\sA-Z]{1,%1})( ++))").arg(framesAndPadding));
        const bool isTitle = text.simplified() == u"Previous messages";
        const auto stamp = turnStamp().match(text);
        const int turn = static_cast<int>(std::clamp<qint64>(stamp.captured(1).toLongLong(), 1, limits::amount));
        // The turn is given where it changes, and at the top of a page.
        const bool newPage = isTitle || (stamp.hasMatch() && (!m_inHistory || (m_turn && turn <= *m_turn)));
        if (newPage && (!m_screen.messages.isEmpty() || !m_screen.attributes.isEmpty())) {
            endScreen();
        }
        m_inHistory = true;
        m_screen.historyWindow = m_screen.covered = m_screen.historyWindow || index > 0;
        if (stamp.hasMatch()) {
            m_turn = turn;
            text.remove(0, stamp.capturedEnd());
        } else if (const auto letters = overrun.match(text);
                   letters.hasMatch() && !m_screen.messages.isEmpty()
                   && (letters.capturedLength(2) > 1 || fillsHistoryRow(m_screen.messages.last()))) {
            m_screen.messages.last().text += letters.captured(1);
            text.remove(0, letters.capturedEnd());
        }
        if (!isTitle) {
            m_screen.messages << ScreenLine{text.trimmed(), m_number, m_turn};
            m_screen.lastStamp = m_turn;
        }
    }

    void endScreen()
    {
        m_screen.status = m_sideStatus.value_or(m_screen.status);
        Splitter next(false);
        next.m_screen.firstLine = m_number;
        next.m_number = m_number;
        next.m_frameWidth = m_frameWidth;
        next.m_screens = std::move(m_screens);
        next.m_screens << std::move(m_screen);
        *this = std::move(next);
    }

    QList<PastedScreen> m_screens;
    PastedScreen m_screen;
    qsizetype m_number = 0;
    qsizetype m_frameWidth = 0;
    /// Unlike the usual one, it does not mark the end of its screen.
    std::optional<StatusLine> m_sideStatus;
    /// Where the last piece stood, and whether it is an entry of a menu that the next line may go on with.
    struct {
        qsizetype piece = 0;
        qsizetype line = 0;
        qsizetype pane = 0;
        bool isOpen = false;
    } m_entry;
    /// The turn column of the history window.
    std::optional<int> m_turn;
    bool m_inHistory = false;
    /// The window of attributes that is open, and whether this line had a part of it.
    Window m_window = Window::None;
    bool m_inWindow = false;
    bool m_windowStoodAlone = false;
    bool m_sawRule = false;
    bool m_sawFrameLine = false;
    /// A framed screen's message area has been closed by a rule.
    bool m_belowMessages = false;
    bool m_afterBorder = false;
    bool m_framedStatus = false;
    /// Within a dumplog's "Latest messages".
    bool m_inLatest = false;
};

} // namespace

QList<PastedScreen> splitScreens(QStringList lines)
{
    blankMapBesideAttributes(lines);
    QList<SideStatus> sides = takeSideStatuses(lines);
    Splitter splitter(std::ranges::any_of(lines, [](const QString& line) {
        const QStringView text = line.contains(u':') ? QStringView(line).trimmed() : QStringView();
        return text == u"Latest messages:" || text.startsWith(u"Dungeon seed:");
    }));
    for (qsizetype number = 0; number < lines.size(); ++number) {
        if (!sides.isEmpty() && sides.first().firstLine == number) {
            splitter.startScreen(sides.takeFirst());
        }
        splitter.read(lines.at(number), number);
    }
    QList<PastedScreen> screens = splitter.finish();
    std::ranges::for_each(screens, readSentences);
    return screens;
}

} // namespace yendor::read
