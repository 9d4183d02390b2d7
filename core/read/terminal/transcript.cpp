#include "core/read/terminal/transcript.h"

namespace yendor::read {

bool isTyping(QStringView line)
{
    return line.startsWith(u'#') || line.startsWith(u"Count:");
}

void Transcript::ask(const Question& question, bool isEchoed)
{
    releaseQuestion();
    closeQuestion();
    ++m_lineCount;
    m_question = question;
    m_isEchoed = isEchoed;
}

void Transcript::answer(QStringView answer)
{
    if (m_question) {
        m_question->answer = answer.trimmed().toString();
    }
}

void Transcript::sayStart(QStringView start)
{
    ++m_lineCount;
    m_start += start.toString() + u' ';
}

void Transcript::say(QStringView rest)
{
    const QString line = std::exchange(m_start, {}) + rest.toString();
    ++m_lineCount;
    if (m_question && m_question->text == u"What do you want to sacrifice?"
        && QStringView(line).mid(1).startsWith(u" - ")) {
        return; // tty's list of a single item, and not a reply
    }
    if (m_question && m_isEchoed && line.startsWith(u'<' + m_question->text)) {
        m_question.reset();
    }
    closeQuestion();
    // The item was chosen from a menu, which FIQHack echoes in place of the question.
    constexpr QStringView menu = u"<Untitled menu: ";
    if (line.startsWith(menu) && m_sentences.size() > m_ready && m_sentences.last().text.endsWith(u": ?>")) {
        const QString question = m_sentences.takeLast().text.chopped(2);
        addSentences(m_sentences, {question + line.sliced(menu.size()), m_lineCount});
    } else {
        addSentences(m_sentences, {line, m_lineCount});
    }
    if (!m_sentences.isEmpty() && !(m_sentences.last().isPrompt() && m_sentences.last().text.contains(u"acrifice"))) {
        m_ready = m_sentences.size();
    }
}

void Transcript::sayOrAsk(QStringView rest, bool isEchoed)
{
    const QString whole = std::exchange(m_start, {}) + rest.toString();
    const QStringView line = whole;
    const auto question = lastQuestionIn(line);
    if (const QStringView before = line.left(question ? line.indexOf(question->text) : -1).trimmed();
        !before.isEmpty()) {
        say(before);
    }
    if (question) {
        ask(*question, isEchoed);
    }
}

void Transcript::endTurn()
{
    if (!m_start.isEmpty()) {
        say({});
    }
    if (!m_isEchoed) {
        closeQuestion();
    }
    m_ready = m_sentences.size();
}

void Transcript::releaseQuestion()
{
    if (m_question && !m_isEchoed && m_question->choices.startsWith(u"yn") && !m_question->text.contains(u"acrifice")) {
        closeQuestion();
        m_ready = m_sentences.size();
    }
}

QList<Sentence> Transcript::take()
{
    const qsizetype count = std::exchange(m_ready, 0);
    return count == 0 ? QList<Sentence>() : std::exchange(m_sentences, m_sentences.sliced(count)).first(count);
}

void Transcript::closeQuestion()
{
    if (const auto question = std::exchange(m_question, {});
        question && (!m_isEchoed || !question->letters().isEmpty())) {
        m_sentences << Sentence{.text = question->echo(), .firstLine = m_lineCount - 1, .lastLine = m_lineCount - 1};
    }
}

} // namespace yendor::read
