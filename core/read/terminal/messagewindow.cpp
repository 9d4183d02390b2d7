#include "core/read/terminal/messagewindow.h"

#include "core/read/terminal/pane.h"
#include "core/read/terminal/windows.h"

#include <QHash>

namespace yendor::read {
namespace {

using Word = MessageWindow::Word;

struct WindowText {
    /// The rows of a message that wrapped are joined again. Answers, and FIQHack's questions, are left out.
    QString text{};
    std::vector<Word> words{};
    /// The last line, if it has a question.
    QString question{};
    bool paused = false;
};

bool runsOn(QStringView line, QStringView next)
{
    const bool isOpen = (line.contains(u'"') && line.count(u'"') % 2 == 1)
                        || (line.contains(u'<') && line.lastIndexOf(u'<') > line.lastIndexOf(u'>'));
    return isOpen || !QStringView(u".!?>]):\"").contains(line.back()) || (line.back() == u'?' && next.startsWith(u'['));
}

/// Curses may have another window beside its messages, with no frame. It puts two spaces after a message, and so three
/// only after one that ends in a space: "The voice of Tyr booms: ".
QStringView messageRow(const TerminalGrid& grid, const Layout& layout, int row)
{
    const QStringView text = grid.text(row, layout.messages);
    if (layout.frontEnd != FrontEnd::Curses) {
        return text;
    }
    qsizetype gap = text.indexOf(u"   ");
    while (gap > 0 && text.sliced(gap - 1).startsWith(u":   \"")) {
        gap = text.indexOf(u"   ", gap + 1);
    }
    return text.left(gap);
}

/// A window whose end the layout does not know stops where a frame, the map or a bar begins.
bool isPastEnd(const TerminalGrid& grid, const Layout& layout, int row)
{
    const QPoint first(layout.messages.left(), row);
    return hasOpenEnd(layout.messages)
           && (grid.at(first) == u' ' || isLineDrawing(grid.at(first)) || isBar(grid, first));
}

void addWords(WindowText& window, const TerminalGrid& grid, const Layout& layout, int row, QStringView text)
{
    const bool isFiqHack = layout.frontEnd == FrontEnd::FiqHack;
    const bool marksNothing = !isFiqHack && layout.messages.height() == 1;
    for (const QStringView word : text.tokenize(u' ', Qt::SkipEmptyParts)) {
        const auto column = static_cast<int>(word.begin() - text.begin());
        const Ink ink = grid.cellAt({layout.messages.left() + column, row}).ink;
        window.words.push_back({qHash(word), marksNothing || ink == Ink::Bright || (isFiqHack && ink == Ink::Plain),
                                window.text.size() + column});
    }
    window.text += text;
}

WindowText textOf(const TerminalGrid& grid, const Layout& layout)
{
    WindowText window;
    qsizetype lineStart = 0;
    for (int row = layout.messages.top(); row <= layout.messages.bottom() && !isPastEnd(grid, layout, row); ++row) {
        const QStringView drawn = messageRow(grid, layout, row);
        const QStringView text = withoutPause(drawn);
        window.paused = window.paused || hasPause(drawn);
        if (text.isEmpty() || isTyping(text)) {
            continue;
        }
        if (window.text.size() > lineStart) {
            const bool joins = window.question.isEmpty() && runsOn(QStringView(window.text).sliced(lineStart), text);
            window.text += joins ? u' ' : u'\n';
            lineStart = joins ? lineStart : window.text.size();
        }
        addWords(window, grid, layout, row, text);
        const QStringView line = QStringView(window.text).sliced(lineStart);
        const qsizetype question = questionEnd(line);
        window.question = question > 0 ? line.toString() : QString();
        if (question > 0) {
            window.text.truncate(lineStart + (layout.frontEnd == FrontEnd::FiqHack ? 0 : question));
            std::erase_if(window.words, [&](const Word& word) { return word.start >= window.text.size(); });
        }
    }
    // FIQHack counts a message that is said again, as "(2x)", in place.
    std::erase_if(window.words,
                  [&](const Word& word) { return repeatsAt(QStringView(window.text).sliced(word.start)) > 0; });
    return window;
}

/// Curses draws only what differs, so when a single row is said again, its first message stands and the rest is
/// redrawn.
bool rewritesLaterMessage(const TerminalGrid& grid, QRect area)
{
    const QRect written = area.height() == 1 && grid.hasChanged(area) ? grid.writtenIn(area.top()) : QRect();
    return written.intersects(area) && grid.at(written.topLeft()) != u' '
           && grid.text(area.top(), area).left(std::max(0, written.left() - area.left())).endsWith(u"  ");
}

/// Where the line of the last welcome starts, unless that is in the history which a restored game brings back. Curses
/// may draw it as old from the first.
std::optional<qsizetype> startOfRun(QStringView text)
{
    const qsizetype welcome = text.lastIndexOf(u", welcome ");
    const QStringView since = text.sliced(std::max<qsizetype>(0, welcome));
    return welcome < 0 || since.contains(u"Really save?") || since.contains(u"Restoring save file")
               ? std::nullopt
               : std::optional(text.first(welcome).lastIndexOf(u'\n') + 1);
}

} // namespace

void MessageWindow::look(const TerminalGrid& grid, const Layout& layout, Transcript& transcript)
{
    constexpr std::size_t mostWords = 1000;
    const bool isFiqHack = layout.frontEnd == FrontEnd::FiqHack;
    const WindowText window = textOf(grid, layout);
    if (window.text.contains(u'┌')) {
        return; // a box is being drawn over it
    }
    const std::vector<Word>& words = window.words;
    m_paused = window.paused;
    // Neither FIQHack nor a single row of curses draws old messages again once it has been wiped.
    const bool isWiped = words.empty() && (isFiqHack || layout.messages.height() == 1);
    const bool isSaidAgain = !isFiqHack && window.question.isEmpty() && window.text == m_shown
                             && rewritesLaterMessage(grid, layout.messages);
    if (isWiped || isSaidAgain) {
        age();
    }

    const std::size_t old = overlap(words);
    // A menu that has gone leaves a single row cut short.
    const bool isLeftOver = old == 0 && window.text.size() < m_shown.size() && m_shown.startsWith(window.text)
                            && (words.empty() || !words.front().fresh || m_heard.back().fresh);
    if (!isLeftOver && !words.empty()) {
        const auto start = m_heard.empty() && !isFiqHack ? startOfRun(window.text) : std::nullopt;
        // If nothing lines up, only what looks new counts. An echo is never drawn as new.
        const auto isNews = [&](const Word& word) {
            return old > 0 || word.fresh || (start && word.start >= start)
                   || (transcript.question()
                       && QStringView(window.text).sliced(word.start).startsWith(u'<' + transcript.question()->text)
                       && window.text.indexOf(u'<', word.start + 1) < 0);
        };
        const auto first = std::find_if(words.begin() + static_cast<std::ptrdiff_t>(old), words.end(), isNews);
        const QStringView news = first == words.end() ? QStringView() : QStringView(window.text).sliced(first->start);
        for (const QStringView line : news.tokenize(u'\n', Qt::SkipEmptyParts)) {
            const bool goesOn = m_paused && line.end() == news.end() && runsOn(line, {});
            goesOn ? transcript.sayStart(line) : transcript.sayOrAsk(line);
        }
        m_heard.resize(m_heard.size() - old);
        m_heard.insert(m_heard.end(), words.begin(), words.end());
        if (m_heard.size() > 2 * mostWords) {
            m_heard.erase(m_heard.begin(), m_heard.end() - mostWords);
        }
        m_shown = window.text;
    }

    const QString asked = window.question.left(questionEnd(window.question));
    if (isFiqHack && std::exchange(m_question, asked) != asked && !asked.isEmpty()) {
        transcript.sayOrAsk(asked, true);
    } else if (!asked.isEmpty() && transcript.question() && transcript.question()->choices.isEmpty()) {
        transcript.answer(window.question.sliced(asked.size()));
    }
}

void MessageWindow::age()
{
    m_shown.clear();
    for (Word& word : m_heard) {
        word.fresh = false;
    }
}

/// The most words at the start of the window that are the last ones heard, with none turned from old to new.
std::size_t MessageWindow::overlap(const std::vector<Word>& words) const
{
    const auto readsTheSame = [](const Word& heard, const Word& shown) {
        return heard.hash == shown.hash && (heard.fresh || !shown.fresh);
    };
    std::size_t count = std::min(words.size(), m_heard.size());
    while (count > 0
           && !std::equal(m_heard.end() - static_cast<std::ptrdiff_t>(count), m_heard.end(), words.begin(),
                          readsTheSame)) {
        --count;
    }
    return count;
}

} // namespace yendor::read
