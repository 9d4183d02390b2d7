#pragma once

#include "core/read/frame/question.h"
#include "core/read/frame/sentences.h"

namespace yendor::read {

/// "# offer" or "Count: 20", which the games show among their messages as it is typed.
[[nodiscard]] bool isTyping(QStringView line);

/// The game's messages in order, each once. It holds a question back until its answer can no longer come.
class Transcript
{
public:
    /// FIQHack echoes each question with its answer, though a short window may hide that. Then one is made up here.
    void ask(const Question& question, bool isEchoed);
    void answer(QStringView answer);
    void say(QStringView rest);
    /// The start of a line that goes on after a pause.
    void sayStart(QStringView start);
    /// Says a line, or asks the question in which it ends.
    void sayOrAsk(QStringView rest, bool isEchoed = false);
    /// The game has moved on to another turn.
    void endTurn();
    /// The last question is no longer on show. One of yes or no is then given out, since no message may ever follow it.
    void releaseQuestion();

    /// The last question, if nothing has been said since.
    [[nodiscard]] const std::optional<Question>& question() const { return m_question; }
    /// How many lines have been said or asked.
    [[nodiscard]] qsizetype lineCount() const { return m_lineCount; }

    /// The sentences since the last call. The question about an offering waits for its outcome.
    [[nodiscard]] QList<Sentence> take();

private:
    void closeQuestion();

    QList<Sentence> m_sentences;
    /// How many of those, from the first, wait for nothing.
    qsizetype m_ready = 0;
    qsizetype m_lineCount = 0;
    QString m_start;
    std::optional<Question> m_question;
    bool m_isEchoed = false;
};

} // namespace yendor::read
