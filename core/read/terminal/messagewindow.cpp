#include "core/read/terminal/messagewindow.h"

#include "core/read/terminal/prompts.h"

#include <QRegularExpression>

#include <span>

namespace yendor::read {
namespace {

using Word = MessageWindow::Word;

QString messageRow(const TerminalGrid& grid, const Layout& layout, int row)
{
    return withoutPause(grid.text(row).mid(layout.messages.left(), layout.messages.width()));
}

QList<Word> wordsIn(const TerminalGrid& grid, const Layout& layout)
{
    static const QRegularExpression repeats(R"(^\(\d++x\))");
    static const QRegularExpression sentenceEnd(R"([.!?>\]][")]?$|\(.\)$)");
    const bool isFiqhack = layout.frontEnd == FrontEnd::Fiqhack;
    const bool marksNothing = !isFiqhack && layout.messages.height() == 1;
    QList<Word> words;
    for (int row = layout.messages.top(); row <= layout.messages.bottom(); ++row) {
        QString line = messageRow(grid, layout, row);
        if (const qsizetype question = promptLength(line); question > 0) {
            line.truncate(isFiqhack ? 0 : question);
        }
        if (isTyping(line)) {
            continue;
        }
        qsizetype end = 0;
        for (const QStringView word : QStringView(line).tokenize(u' ', Qt::SkipEmptyParts)) {
            const qsizetype start = word.data() - line.constData();
            const bool startsLine = end == 0 && (words.isEmpty() || words.last().text.contains(sentenceEnd));
            const QStringView gap = startsLine ? u"\n" : start - end > 1 ? u"  " : u" ";
            end = start + word.size();
            const Ink ink = grid.rows[row].ink(layout.messages.left() + start);
            if (!word.startsWith(u'(') || !word.contains(repeats)) {
                words << Word{word.toString(), marksNothing || ink == Ink::Bright || (isFiqhack && ink == Ink::Plain),
                              gap};
            }
        }
    }
    return words;
}

bool readsTheSame(const Word& heard, const Word& shown)
{
    return heard.text == shown.text && (heard.fresh || !shown.fresh);
}

} // namespace

void MessageWindow::look(const TerminalGrid& grid, const Layout& layout, Transcript& transcript)
{
    const auto rows = std::span(grid.rows).first(std::min<std::size_t>(
        static_cast<std::size_t>(grid.rows.size()), static_cast<std::size_t>(layout.messages.bottom()) + 1));
    const bool isAsRead = layout.messages == m_area && std::ranges::equal(rows, std::as_const(m_rows));
    if (!isAsRead && layout.showsStatus(grid) && !layout.isCovered(grid)) {
        m_rows = {rows.begin(), rows.end()};
        m_area = layout.messages;
        hear(wordsIn(grid, layout), layout, transcript);
    }
    if (layout.frontEnd == FrontEnd::Fiqhack) {
        lookForQuestion(grid, layout, transcript);
    }
}

void MessageWindow::hear(const QList<Word>& words, const Layout& layout, Transcript& transcript)
{
    constexpr qsizetype mostWords = 1000;
    if (words.isEmpty() && layout.frontEnd == FrontEnd::Fiqhack) {
        age();
    }
    qsizetype old = overlap(words);
    if (old > 0 || !isLeftOver(words)) {
        m_heard.remove(m_heard.size() - old, old);
        if (old == 0) { // redrawn, or all of it is new. An echo is never drawn as new.
            const auto isNews = [&](const Word& word) {
                return word.fresh
                       || (word.text.startsWith(u'<') && !transcript.question().isEmpty() && words.size() < 20);
            };
            old = std::ranges::find_if(words, isNews) - words.begin();
        }
        QString news;
        for (const Word& word : words.sliced(old)) {
            news.append(word.gap).append(word.text);
        }
        for (const QString& line : news.trimmed().split(u'\n', Qt::SkipEmptyParts)) {
            promptLength(line) == line.size() ? transcript.ask(line, false) : transcript.say(line);
        }
        m_heard += words;
        m_heard.remove(0, std::max<qsizetype>(0, m_heard.size() - mostWords));
        m_shown = words;
    }
}

void MessageWindow::lookForQuestion(const TerminalGrid& grid, const Layout& layout, Transcript& transcript)
{
    static const QRegularExpression boxed(R"(^[│|] (\S[^│|]*+))");
    const bool isCovered = layout.isCovered(grid);
    QString question;
    for (int row = layout.messages.top(); row <= layout.messages.bottom() + 2; ++row) {
        QString line = isCovered || row > layout.messages.bottom() ? QString() : messageRow(grid, layout, row);
        if (row > 0 && grid.text(row - 1).startsWith(u'┌')) {
            line = boxed.match(grid.text(row)).captured(1);
        }
        if (const qsizetype length = promptLength(line); length > 0) {
            question = line.first(length);
        }
    }
    if (std::exchange(m_question, question) != question && !question.isEmpty()) {
        transcript.ask(question, true);
        if (isCovered) {
            age();
            m_rows.clear();
        }
    }
}

/// From now on the same words, drawn as new, have been said again.
void MessageWindow::age()
{
    m_shown.clear();
    for (Word& word : m_heard) {
        word.fresh = false;
    }
}

/// The most words at the start of the window that are the last ones heard, with none turned from old to new.
qsizetype MessageWindow::overlap(const QList<Word>& words) const
{
    qsizetype count = std::min(words.size(), m_heard.size());
    while (count > 0 && !std::equal(m_heard.end() - count, m_heard.end(), words.begin(), readsTheSame)) {
        --count;
    }
    return count;
}

/// Whether the window has only been cut short, as by a menu that has gone.
bool MessageWindow::isLeftOver(const QList<Word>& words) const
{
    return words.isEmpty()
           || (words.size() <= m_shown.size()
               && std::equal(words.begin(), words.end() - 1, m_shown.begin(), readsTheSame)
               && m_shown[words.size() - 1].text.startsWith(words.last().text)
               && (words.size() < m_shown.size() || words.last().text != m_shown.last().text));
}

} // namespace yendor::read
