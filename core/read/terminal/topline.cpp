#include "core/read/terminal/topline.h"

#include "core/read/terminal/prompts.h"

#include <QRegularExpression>

namespace yendor::read {
namespace {

/// As against a heading, or a piece of a menu.
bool looksLikeMessage(const QString& line)
{
    static const QRegularExpression sentence(R"(^\S.*[.!?")\]]$|\bvoice\b.*:$)");
    return !line.isEmpty() && (line.contains(sentence) || (!line.startsWith(u' ') && promptLength(line) > 0));
}

QString withoutAnswer(const QString& line)
{
    const qsizetype length = promptLength(line);
    return length > 0 ? line.first(length) : line;
}

} // namespace

int TopLine::look(const TerminalGrid& grid, Transcript& transcript)
{
    static const QRegularExpression runsOn(R"(^(?:["(\[]?[A-Za-z]{2}|[aI] [a-z]|\d++[ )]|--More--))");
    constexpr qsizetype shortestWrapped = 50;
    constexpr int mostRows = 4;
    QString line = withoutPause(grid.text(0));
    int rows = 1;
    while (rows < mostRows && !line.startsWith(u' ') && grid.view(rows - 1).size() >= shortestWrapped
           && withoutPause(grid.text(rows - 1)).size() >= shortestWrapped && grid.text(rows).contains(runsOn)) {
        line = withoutPause(line + u' ' + grid.text(rows++));
    }

    if (isTyping(line)) {
        m_line.clear();
        m_held = false;
        m_afterTyping = true;
        m_walk.reset();
    } else if (!looksLikeMessage(line)) {
        m_line.clear();
        m_held = false;
        return 0;
    } else if (grid.cornerWritten || m_line.isEmpty() || !(line.startsWith(m_line) || m_line.startsWith(line))) {
        if (const QString question = transcript.question();
            !grid.cornerWritten && !question.isEmpty() && m_line.startsWith(question) && line.startsWith(question)) {
            extend(line, transcript); // the answer was edited
        } else {
            begin(line, transcript);
        }
    } else if (line.size() > m_line.size()) {
        extend(line, transcript);
    }
    if (m_held && rows == 1 && hasPause(grid.text(0))) {
        accept(transcript);
    }
    return rows;
}

void TopLine::noteTurnChanged(Transcript& transcript)
{
    if (m_held) {
        accept(transcript);
    }
    m_walk.reset();
}

void TopLine::begin(const QString& line, Transcript& transcript)
{
    m_line = line;
    const qsizetype question = promptLength(line);
    const bool wasAsked = std::exchange(m_afterTyping, false);
    if (question > 0 && question < line.size() && !line.sliced(question).startsWith(u"  ") && !wasAsked) {
        m_held = true;
        m_walk = stepBackTo(line) ? m_walk : m_walk.value_or(m_past.size());
    } else {
        m_held = !wasAsked && (question == 0 || m_barePrompts) && stepBackTo(line);
    }
    if (!m_held) {
        accept(transcript);
    }
}

void TopLine::extend(const QString& line, Transcript& transcript)
{
    if (m_held) {
        accept(transcript);
    }
    if (const qsizetype question = promptLength(m_line); question > 0) {
        transcript.answer(line.mid(question).trimmed());
    } else {
        transcript.say(line.sliced(m_line.size()).trimmed());
        m_past.last() = line;
    }
    m_line = line;
}

bool TopLine::stepBackTo(const QString& line)
{
    constexpr qsizetype mostSkipped = 3; // the history leaves out some lines that were shown
    const QString wanted = withoutAnswer(line);
    const qsizetype from = m_walk.value_or(m_past.size());
    for (qsizetype index = from - 1; index >= std::max<qsizetype>(0, from - (m_walk ? mostSkipped : 1)); --index) {
        if (m_past[index] == wanted) {
            m_walk = index;
            return true;
        }
    }
    if (m_walk && !m_past.isEmpty() && m_past.last() == wanted) { // a second walk, or the first has come round
        m_walk = m_past.size() - 1;
        return true;
    }
    return m_walk && m_restored && from < mostSkipped;
}

void TopLine::accept(Transcript& transcript)
{
    constexpr qsizetype longestHistory = 128;
    m_held = false;
    m_walk.reset();
    if (m_line.contains(u"welcome back to ") || m_line.contains(u"welcome to ")) {
        m_past.clear();
        m_restored = m_line.contains(u"welcome back to ");
    }
    m_past << withoutAnswer(m_line);
    if (m_past.size() > longestHistory) {
        m_past.removeFirst();
    }
    if (const qsizetype question = promptLength(m_line); question > 0) {
        transcript.ask(m_line.first(question), false);
        transcript.answer(m_line.sliced(question).trimmed());
    } else {
        transcript.say(m_line);
    }
}

} // namespace yendor::read
