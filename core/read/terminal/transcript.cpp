#include "core/read/terminal/transcript.h"

#include <QRegularExpression>

namespace yendor::read {

void Transcript::ask(const QString& question, bool isEchoed)
{
    closeQuestion();
    m_question = question;
    m_isEchoed = isEchoed;
}

void Transcript::say(const QString& line)
{
    if (m_question.startsWith(u"What do you want to sacrifice?") && QStringView(line).mid(1).startsWith(u" - ")) {
        return; // tty's list of a single item, and not a reply
    }
    if (m_isEchoed && line.startsWith(u'<' + m_question.section(u'[', 0, 0))) {
        m_question.clear();
    }
    closeQuestion();
    // The item was chosen from a menu, so the question has no echo of its own.
    constexpr QStringView menu = u"<Untitled menu: ";
    if (line.startsWith(menu) && !m_lines.isEmpty() && m_lines.last().endsWith(u": ?>")) {
        m_lines.last() = m_lines.last().chopped(2) + line.sliced(menu.size());
    } else {
        add(line);
    }
}

QStringList Transcript::take()
{
    constexpr qsizetype mostHeld = 2;
    const auto isChoice = [](const QString& line) {
        return line.endsWith(u'>')
               && (line.startsWith(u"<What do you want to sacrifice") || line.startsWith(u"<Sacrifice what"));
    };
    qsizetype count = m_lines.size();
    while (count > 0 && m_lines.size() - count < mostHeld && isChoice(m_lines[count - 1])) {
        --count;
    }
    return std::exchange(m_lines, m_lines.sliced(count)).first(count);
}

void Transcript::closeQuestion()
{
    static const QRegularExpression onlyChoice(R"(\[(\S) or \?\*\]$)");
    const QString question = std::exchange(m_question, {});
    const QString answer = std::exchange(m_answer, {});
    if (question.isEmpty()) {
        return;
    }
    if (!m_isEchoed) {
        add((question + u' ' + answer).trimmed());
    } else if (question.endsWith(u"?*]")) {
        const QString choice = onlyChoice.match(question).captured(1);
        add(u'<' + question + ": " + (choice.isEmpty() ? "?" : choice) + u'>');
    }
}

void Transcript::add(QString line)
{
    static const QRegularExpression offer(R"(sacrifice (?:it|one)\? \[|What do you want to sacrifice\?)");
    static const QRegularExpression reply(
        R"((?:^|  )(Your sacrifice (?:is consumed|disappears|sprouts|puffs|collapses)[^!]*+!|"?Use my gift wisely!"?)"
        R"(|You (?:have a hopeful feeling|have a feeling of reconciliation|glimpse a four-leaf clover)[^.]*+\.)"
        R"(|You sense a conflict between[^.]*+\.|(?:Unluckily, y|Y)ou feel the power of [^.]* (?:in|de)crease\.)"
        R"(|You think something brushed your[^.]*+\.|You see crabgrass[^.]*+\.|Overall, there is a smell of fried onions\.))");
    constexpr int longestWake = 12;
    if (line.contains(offer)) {
        m_wake = longestWake;
        m_replies.clear();
    } else if (line.contains(u"You begin praying")) {
        m_wake = 0;
    }
    for (const QRegularExpressionMatch& match : reply.globalMatch(QString(line))) {
        if (m_wake == 0 || m_replies.contains(match.captured(1))) {
            line.remove(match.captured());
        } else {
            m_replies << match.captured(1);
        }
    }
    m_wake = std::max(0, m_wake - 1);
    if (line = line.trimmed(); !line.isEmpty()) {
        m_lines << line;
    }
}

} // namespace yendor::read
