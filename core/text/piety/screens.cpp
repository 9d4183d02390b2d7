#include "core/text/piety/screens.h"

#include "core/common/limits.h"

#include <QRegularExpression>

namespace yendor::text {
namespace {

bool hasWords(QStringView text)
{
    return std::ranges::any_of(text, [](QChar character) { return character.isLetter(); });
}

std::optional<int> numberIn(const QRegularExpression& pattern, const QString& text, int least, int most)
{
    const auto match = pattern.match(text);
    const qint64 number = match.captured(1).toLongLong();
    return match.hasMatch() && number >= least && number <= most ? std::optional(static_cast<int>(number))
                                                                 : std::nullopt;
}

/// The text between frames, from left to right. Columns cannot be trusted, since runs of spaces may have collapsed.
QStringList panesOf(QString line)
{
    static const QRegularExpression frame(R"((?:[\x{2500}-\x{257F}|]|\+?-{3,}+\+?)++)");
    return line.remove("--More--").split(frame);
}

/// Adds a page of history to those before it, less the lines that they already have.
void joinPage(QList<ScreenLine>& history, const QList<ScreenLine>& page)
{
    const auto same = [](const ScreenLine& a, const ScreenLine& b) { return a.turn == b.turn && a.text == b.text; };
    auto start = std::ranges::lower_bound(history, page.first().turn, {}, &ScreenLine::turn);
    constexpr int mostLinesInTurn = 1000;
    for (int tried = 0; start != history.end() && start->turn == page.first().turn && tried < mostLinesInTurn;
         ++start, ++tried) {
        const auto [inHistory, inPage] = std::mismatch(start, history.end(), page.begin(), page.end(), same);
        if (inHistory == history.end() || inPage == page.end()) {
            history += QList<ScreenLine>(inPage, page.end());
            return;
        }
    }
    const auto lastTurn = history.last().turn;
    std::ranges::copy_if(page, std::back_inserter(history),
                         [&](const ScreenLine& line) { return line.turn >= lastTurn; });
}

/// Joins each run of history pages, which may overlap and may have been copied newest first.
QList<Screen> joinHistories(QList<Screen> screens)
{
    const auto isHistory = [](const Screen& screen) {
        return !screen.messages.isEmpty() && screen.messages.first().turn;
    };
    QList<Screen> joined;
    for (auto first = screens.begin(); first != screens.end();) {
        auto last = first + 1;
        while (last != screens.end() && isHistory(*(last - 1)) && (last - 1)->attributes.isEmpty()
               && isHistory(*last)) {
            ++last;
        }
        Screen screen = *(last - 1);
        if (last - first > 1) {
            std::ranges::stable_sort(first, last, {}, [](const Screen& page) { return page.messages.first().turn; });
            screen.messages = first->messages;
            for (const Screen& page : std::ranges::subrange(first + 1, last)) {
                joinPage(screen.messages, page.messages);
                screen.turn = std::max(screen.turn, page.turn);
            }
        }
        joined << screen;
        first = last;
    }
    return joined;
}

class Splitter
{
public:
    explicit Splitter(bool dumplog) { m_result.dumplog = dumplog; }

    void read(const QString& line, qsizetype number)
    {
        const QStringList panes = panesOf(line);
        for (const QString& pane : panes) {
            if (hasWords(pane)) {
                m_result.pieces << ScreenLine{pane.simplified(), number};
            }
        }
        if (readStatus(line, number)) {
            return;
        }
        const qsizetype windowPane = readWindow(panes, number);
        const auto first = std::find_if(panes.begin(), panes.begin() + windowPane, hasWords);
        if (first != panes.begin() + windowPane) {
            const qsizetype index = first - panes.begin();
            m_besideWindow = m_besideWindow || m_window;
            readMessages(*first, number, index > 1 || (index == 1 && !panes.first().isEmpty()));
        } else if (panes.size() > 1 && line.contains(m_ruleLine)) {
            m_ruled = true;
        }
    }

    Screens finish()
    {
        endScreen();
        m_result.screens = joinHistories(std::move(m_result.screens));
        return std::move(m_result);
    }

private:
    bool readStatus(const QString& line, qsizetype number)
    {
        static const QRegularExpression status(R"((?:HP|Pw): ?\[ *+-?\d++ ?/)");
        static const QRegularExpression turn(R"((?:\bT:|^\s*+Moves: )(\d{1,10})\b)");
        static const QRegularExpression level(R"((?:\bXp:|^\s*+Experience level: )(\d\d?)\b)");
        static const QRegularExpression gold(R"(\$:?(\d{1,10})\b)");
        const QStringView start = QStringView(line).trimmed();
        const bool summary =
            m_result.dumplog && (start.startsWith(u"Moves:") || start.startsWith(u"Experience level:"));
        if (!summary && !line.contains(status)) {
            return false;
        }
        m_result.statusLines << number;
        if (const auto found = numberIn(level, line, limits::leastLevel, limits::mostLevel)) {
            m_result.level = found;
        }
        if (const auto found = numberIn(gold, line, 0, limits::amount)) {
            m_result.gold = found;
        }
        if (const auto found = numberIn(turn, line, 1, limits::amount)) {
            m_screen.turn = found;
            if (!summary) {
                endScreen();
            }
        }
        return true;
    }

    /// Takes what belongs to an attributes window, and returns the first pane that it covers.
    qsizetype readWindow(const QStringList& panes, qsizetype number)
    {
        static const QRegularExpression title(R"((?:(Current|Final) Attributes:|Your Intrinsic Statistics:?)\s*+$)");
        for (qsizetype index = 0; index < panes.size(); ++index) {
            if (const auto match = title.match(panes[index]); match.hasMatch()) {
                m_window = index;
                m_besideWindow = false;
                m_screen.enlightenment = m_screen.enlightenment || match.hasCaptured(1);
                m_screen.attributes << ScreenLine{panes[index].simplified(), number};
                return index;
            }
        }
        const qsizetype before = m_screen.attributes.size();
        for (qsizetype index = m_window.value_or(panes.size()); index < panes.size(); ++index) {
            if (hasWords(panes[index]) && !panes[index].contains(m_stamp)) {
                m_screen.attributes << ScreenLine{panes[index].simplified(), number};
            }
        }
        if (m_screen.attributes.size() == before) {
            m_window.reset();
        }
        return m_window.value_or(panes.size());
    }

    void readMessages(QString text, qsizetype number, bool aside)
    {
        static const QRegularExpression spill(R"(^ ?([a-z.!"]{1,6}) {2,}+)");
        static const QRegularExpression listedItem(R"(^\s*+\S - .*[^.\s]\s*+$)");
        if (m_result.dumplog) {
            const QString heading = text.simplified();
            if (heading == u"Latest messages:" || heading == u"Final status:") {
                m_inLatest = heading.startsWith(u'L');
            }
            if (!m_inLatest) {
                return;
            }
        }
        if (const auto stamp = m_stamp.match(text); stamp.hasMatch()) {
            const int turn = static_cast<int>(std::clamp<qint64>(stamp.captured(1).toLongLong(), 1, limits::amount));
            // The turn is given where it changes, and at the top of a page.
            if (!m_turn || turn <= *m_turn || !m_screen.attributes.isEmpty()) {
                endScreen();
            }
            m_turn = turn;
            text.remove(0, stamp.capturedEnd());
        } else if (m_turn && m_ruled) {
            if (text.simplified() == u"Previous messages") {
                return;
            }
            endScreen();
        } else if (const auto letters = spill.match(text);
                   m_turn && letters.hasMatch() && !m_screen.messages.isEmpty()) {
            m_screen.messages.last().text += letters.captured(1);
            text.remove(0, letters.capturedEnd());
        } else if (!m_screen.attributes.isEmpty() && !m_window && !m_besideWindow && !m_result.dumplog
                   && isSentence(text)) {
            endScreen(); // it follows a window that stood alone, so it happened later
        }
        m_ruled = false;
        if (!(aside && text.contains(listedItem)) && text.simplified() != u"Previous messages") {
            m_screen.messages << ScreenLine{text.simplified(), number, m_turn};
        }
    }

    static bool isSentence(const QString& text)
    {
        static const QRegularExpression sentence(R"([a-z] [a-z]++[.!?]|^\s*+<\w)");
        return text.contains(sentence);
    }

    void endScreen()
    {
        if (!m_screen.messages.isEmpty() || !m_screen.attributes.isEmpty()) {
            m_result.screens << m_screen;
        } else if (m_screen.turn) {
            (m_result.screens.isEmpty() ? m_result.screens.emplaceBack() : m_result.screens.last()).turn =
                m_screen.turn;
        }
        m_screen = {};
        m_turn.reset();
        m_window.reset();
    }

    const QRegularExpression m_stamp{R"(^\s*+[a-z.]{0,2}T:(\d{1,10})\b)"};
    const QRegularExpression m_ruleLine{R"([\x{2500}\x{2550}-]{10})"};
    Screens m_result;
    Screen m_screen;
    /// The turn column of the history window, while within one.
    std::optional<int> m_turn;
    /// The pane at which an attributes window starts, while within one.
    std::optional<qsizetype> m_window;
    bool m_besideWindow = false;
    /// The top or bottom of a frame has passed since the last message.
    bool m_ruled = false;
    bool m_inLatest = false;
};

} // namespace

Screens splitScreens(const QStringList& lines)
{
    Splitter splitter(std::ranges::any_of(lines, [](const QString& line) {
        return line.contains(u"Latest messages:") || line.contains(u"History has recorded:");
    }));
    for (qsizetype number = 0; number < lines.size(); ++number) {
        splitter.read(lines[number], number);
    }
    return splitter.finish();
}

} // namespace yendor::text
