#include "core/read/frame/question.h"

#include "core/common/names.h"

#include <algorithm>
#include <array>

namespace yendor::read {
namespace {

struct QuestionParts {
    qsizetype textEnd = 0;
    QStringView choices{};
    qsizetype end = 0;
};

/// "Really attack the gnome? [yn] (n)", or 3.6's paranoid "...? (yes) [no]" and "...? (yes|no)".
QuestionParts withChoices(QStringView line)
{
    const auto opensChoices = [](QChar mark, QChar next) { return next == u' ' && (mark == u'?' || mark == u'.'); };
    for (const auto* mark = line.begin(); (mark = std::adjacent_find(mark, line.end(), opensChoices)) != line.end();
         ++mark) {
        const qsizetype at = mark - line.begin();
        const QStringView rest = line.sliced(at + 2);
        if (rest.startsWith(u"(yes) [no]") || rest.startsWith(u"(yes|no)")) {
            return {at + 1, u"yn", at + 2 + (rest.startsWith(u"(yes|") ? 8 : 10)};
        }
        const qsizetype close = rest.startsWith(u'[') ? rest.indexOf(u']') : -1;
        if (close > 1 && !rest.first(close).endsWith(u" turns")) {
            const QStringView usual = rest.mid(close + 1, 4);
            const bool hasDefault = usual.size() == 4 && usual.startsWith(u" (") && usual.endsWith(u')');
            return {at + 1, rest.sliced(1, close - 1), at + 3 + close + (hasDefault ? 4 : 0)};
        }
    }
    return {};
}

/// "For what do you wish?", "Call a blue potion:"
QuestionParts withFreeAnswer(QStringView line)
{
    static constexpr std::array<QStringView, 8> openings{u"For what ", u"What ",    u"Who ",  u"To what ",
                                                         u"How much ", u"In what ", u"Call ", u"\"Hello stranger, "};
    if (std::ranges::none_of(openings, [line](QStringView opening) { return line.startsWith(opening); })) {
        return {};
    }
    const QChar mark = line.startsWith(u"Call ") ? u':' : u'?';
    const qsizetype stop = std::ranges::find_first_of(line, QStringView(u"?:.!")) - line.begin();
    if (stop == line.size() || line[stop] != mark) {
        return {};
    }
    const bool isSpoken = line.sliced(stop).startsWith(u"?\" -");
    return {stop + (isSpoken ? 2 : 1), {}, stop + (isSpoken ? 4 : 1)};
}

QuestionParts partsOf(QStringView line)
{
    if (line.startsWith(u'<') || !(line.contains(u'?') || line.contains(u'[') || plainView(line).starts_with(u"Call "))
        || line.startsWith(u"You read: ") || line.startsWith(u"You feel the words: ")) {
        return {};
    }
    const QuestionParts free = withFreeAnswer(line);
    const QuestionParts listed = withChoices(line);
    return listed.end > 0 && (free.end == 0 || listed.textEnd == free.textEnd) ? listed : free;
}

Question questionFrom(QStringView text, QuestionParts parts, QStringView answer)
{
    answer = answer.trimmed();
    return {text.first(parts.textEnd).toString(), parts.choices.toString(),
            answer == u"?" ? QString() : answer.toString()};
}

} // namespace

QString Question::letters() const
{
    const QString listed = choices.endsWith(u" or ?*") ? choices.chopped(6).remove(u' ') : QString();
    QString all;
    for (qsizetype at = 0; at < listed.size(); ++at) {
        if (listed[at] != u'-' || at == 0 || at + 1 == listed.size()) {
            all += listed[at];
            continue;
        }
        const char16_t last = std::min<char16_t>(listed[at + 1].unicode(), u'z');
        for (char16_t letter = listed[at - 1].unicode() + 1; letter < last; ++letter) {
            all += QChar(letter);
        }
    }
    return all;
}

QString Question::echo() const
{
    return u'<' + text + (choices.isEmpty() ? QString() : " [" + choices + u']') + ": "
           + (answer.isEmpty() ? QStringLiteral("?") : answer) + u'>';
}

qsizetype questionEnd(QStringView line)
{
    return partsOf(line).end;
}

std::optional<Question> questionIn(QStringView text)
{
    if (!text.startsWith(u'<')) {
        const QuestionParts parts = partsOf(text);
        return parts.end > 0 ? std::optional(questionFrom(text, parts, text.sliced(parts.end))) : std::nullopt;
    }
    const QStringView echo = text.sliced(1, text.size() - (text.endsWith(u'>') ? 2 : 1));
    QuestionParts parts = partsOf(echo);
    if (parts.end == 0) { // FIQHack echoes a menu by its title
        parts.textEnd = parts.end = echo.left(echo.lastIndexOf(u": ")).size();
    }
    const QStringView answer = echo.sliced(parts.end);
    return questionFrom(echo, parts, answer.startsWith(u':') ? answer.sliced(1) : answer);
}

} // namespace yendor::read
