#pragma once

#include <QStringList>

namespace yendor::read {

/// The game's messages in order. It holds a question back until its answer can no longer come, and puts cause before
/// effect: a god's reply that follows no offering is an old one, shown again.
class Transcript
{
public:
    /// FIQHack echoes each question with its answer, though a short window may hide that. Then one is made up here.
    void ask(const QString& question, bool isEchoed);
    /// What now stands after the question.
    void answer(const QString& answer) { m_answer = answer; }
    void say(const QString& line);

    /// The last question, if nothing has been said since.
    [[nodiscard]] const QString& question() const { return m_question; }
    /// The lines since the last call. The echo of an offering waits for its outcome.
    [[nodiscard]] QStringList take();

private:
    void closeQuestion();
    void add(QString line);

    QStringList m_lines;
    QString m_question;
    QString m_answer;
    bool m_isEchoed = false;
    /// How many more lines may belong to the last offering, and the replies that it has had.
    int m_wake = 0;
    QStringList m_replies;
};

} // namespace yendor::read
