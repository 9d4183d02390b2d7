#include "core/read/terminal/topline.h"

#include "core/common/names.h"

namespace yendor::read {
namespace {

QString withoutAnswer(const QString& line)
{
    const qsizetype end = questionEnd(line);
    return end > 0 ? line.first(end) : line;
}

} // namespace

int topLineRows(const TerminalGrid& grid, QRect area)
{
    // The map's first row is blank at its start, except for the air and water of the planes.
    const auto runsOn = [](QStringView row) {
        return !row.isEmpty()
               && (row.front().isLetterOrNumber() || QStringView(u"\"([").contains(row.front())
                   || row.startsWith(u"--More--"));
    };
    constexpr int mostRows = 4;
    int rows = grid.at(area.topLeft()) == u' ' ? 0 : 1;
    while (rows > 0 && rows < mostRows && !hasPause(grid.text(area.top() + rows - 1, area))
           && runsOn(grid.text(area.top() + rows, area))) {
        ++rows;
    }
    return rows;
}

void TopLine::look(const TerminalGrid& grid, QRect area, Transcript& transcript)
{
    QString line = withoutPause(grid.text(area.top(), area)).toString();
    for (int row = area.top() + 1; row <= area.bottom(); ++row) {
        line = (line + u' ' + withoutPause(grid.text(row, area)).toString()).trimmed();
    }
    const bool isRewritten = grid.hasChanged({area.topLeft(), QSize(1, 1)});
    const bool isAnswer = !isRewritten && questionEnd(m_line) > 0 && line.startsWith(withoutAnswer(m_line));
    if (line.isEmpty()) {
        clear();
    } else if (isTyping(line)) {
        clear();
        m_afterTyping = line.startsWith(u'#'); // a count often brings no reply
        m_walk.reset();
    } else if (!isAnswer
               && (isRewritten || m_line.isEmpty() || !(line.startsWith(m_line) || m_line.startsWith(line)))) {
        begin(line, transcript);
    } else if (isAnswer || line.size() > m_line.size()) {
        extend(line, transcript);
    }
    if (m_held && area.height() == 1 && hasPause(grid.text(area.top(), area))) {
        accept(transcript);
    }
}

void TopLine::clear()
{
    m_line.clear();
    m_held = false;
}

void TopLine::endTurn(Transcript& transcript)
{
    if (m_held) {
        accept(transcript);
    }
    m_nextStep = m_walk ? *m_walk - 1 : m_nextStep;
    m_walk.reset();
    m_skippedAfter = m_skippedAfter == m_past.size() - 1 ? m_skippedAfter : -1; // it is still in reach until a message
    m_afterTyping = false;
}

void TopLine::begin(const QString& line, Transcript& transcript)
{
    m_line = line;
    m_held = false;
    const qsizetype question = questionEnd(line);
    const bool wasAsked = std::exchange(m_afterTyping, false);
    if (!wasAsked && recallSkipped(transcript)) {
        return;
    }
    if (question > 0 && question < line.size() && !line.sliced(question).startsWith(u"  ") && !wasAsked) {
        m_held = true; // only the history shows a question together with its answer
        m_walk = stepBackTo(line) ? m_walk : m_walk.value_or(m_past.size());
    } else {
        m_held = !wasAsked && (question == 0 || m_bareQuestions) && stepBackTo(line);
    }
    if (!m_held) {
        accept(transcript);
    }
}

void TopLine::extend(const QString& line, Transcript& transcript)
{
    if (line == m_line) {
        return;
    }
    if (m_held) {
        accept(transcript);
    }
    if (const qsizetype question = questionEnd(m_line); question > 0) {
        transcript.answer(line.mid(question));
    } else {
        transcript.say(line.sliced(m_line.size()).trimmed());
        if (!m_past.isEmpty() && m_past.last() == m_line) {
            m_past.last() = line;
        }
    }
    m_line = line;
}

/// The history has the line that paused with whatever fitted after it, and only that part is news.
bool TopLine::recallSkipped(Transcript& transcript)
{
    const QString shown = m_past.value(m_skippedAfter);
    const bool comesBack = m_line.startsWith(shown + "  ") || (m_line == shown && m_skippedAfter < m_past.size() - 1);
    if (shown.isEmpty() || !comesBack) {
        return false;
    }
    if (m_line != shown) {
        transcript.say(m_line.sliced(shown.size()).trimmed());
    }
    m_held = m_line == shown;
    m_past[m_skippedAfter] = m_line;
    m_walk = std::exchange(m_skippedAfter, -1);
    return true;
}

bool TopLine::stepBackTo(const QString& line)
{
    const QString wanted = withoutAnswer(line);
    const qsizetype from = m_walk.value_or(m_past.size());
    // A walk may seem to skip lines: the history lacks some that were shown, and tmux sends only the last of a run.
    for (qsizetype index = from - 1; index >= (m_walk ? 0 : std::max<qsizetype>(0, from - 1)); --index) {
        if (m_past[index] == wanted) {
            m_walk = index;
            return true;
        }
    }
    if (!m_walk && m_past.value(m_nextStep) == wanted) {
        m_walk = m_nextStep;
        return true;
    }
    if (m_walk && !m_past.isEmpty() && m_past.last() == wanted) { // a second walk, or the first has come round
        m_walk = m_past.size() - 1;
        return true;
    }
    return m_walk == 0 && m_restored;
}

void TopLine::accept(Transcript& transcript)
{
    constexpr qsizetype longestHistory = 128;
    m_held = false;
    m_walk.reset();
    m_nextStep = -1;
    if (holds(m_line, u", welcome ")) {
        m_past.clear();
        m_restored = m_line.contains(u"welcome back to ");
    }
    // What the travel cursor names, such as "lawful altar", is not kept in the history.
    if (const qsizetype question = questionEnd(m_line); question > 0) {
        m_skippedAfter = -1;
        m_past << m_line.first(question);
    } else if (QStringView(u".!?\")]:").contains(m_line.back())) {
        m_past << m_line;
    }
    if (m_past.size() > longestHistory) {
        m_past.removeFirst();
        --m_skippedAfter;
    }
    transcript.sayOrAsk(m_line);
}

} // namespace yendor::read
