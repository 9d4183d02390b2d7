#include "core/read/frame/sentences.h"

#include "core/common/names.h"

namespace yendor::read {
namespace {

bool isEngraving(QStringView text)
{
    return text.startsWith(u"You read: \"") || text.startsWith(u"You feel the words: \"");
}

bool hasLabel(QStringView text)
{
    return holds(text, u" named ") || holds(text, u" called ") || text.startsWith(u"named ")
           || text.startsWith(u"called ");
}

/// The games put two spaces between messages, and never two in a name.
bool endsMessage(QStringView text, qsizetype end)
{
    return end == text.size() || text.sliced(end).startsWith(u"  ");
}

/// The end of the first of `marks`, and of any quote or bracket that closes it, that `accepts`; else 0.
template <typename Accepts>
qsizetype endAfter(QStringView text, qsizetype from, QStringView marks, Accepts accepts)
{
    for (qsizetype at = from; at < text.size(); ++at) {
        if (text[at].unicode() < u'A' && text[at] != u' ' && marks.contains(text[at])) {
            const QStringView closers = text[at] == u'"' ? u"." : text[at] == u'>' ? QStringView() : u"\")";
            const qsizetype end = at + (at + 1 < text.size() && closers.contains(text[at + 1]) ? 2 : 1);
            if (accepts(text[at], end)) {
                return end;
            }
        }
    }
    return 0;
}

/// The end of something in quotes or angle brackets, which may hold anything. A paste may have lost the two spaces.
qsizetype enclosedEnd(QStringView text, qsizetype from, QStringView closer)
{
    return endAfter(text, from, closer, [text](QChar mark, qsizetype end) {
        return endsMessage(text, end) || (text[end] == u' ' && !text.sliced(end).contains(mark));
    });
}

/// The length of the sentence that the text starts with; 0 if its end is not there.
qsizetype sentenceLength(QStringView text)
{
    if (text.startsWith(u'[')) {
        return text.indexOf(u']') + 1;
    }
    if (text.startsWith(u'<')) {
        return enclosedEnd(text, 0, u">");
    }
    if (isEngraving(text)) {
        return enclosedEnd(text, text.indexOf(u'"') + 1, u"\"");
    }
    const qsizetype plain = endAfter(text, 0, u".!?:", [text](QChar mark, qsizetype end) {
        const QStringView rest = text.sliced(end);
        return rest.isEmpty() || (rest.startsWith(u' ') && (mark != u':' || rest.trimmed().startsWith(u'"')));
    });
    if (text.startsWith(u"You kill ") || text.startsWith(u"You destroy ") || !hasLabel(text.left(plain))) {
        return plain;
    }
    return endAfter(text, 0, u".!?", [text](QChar, qsizetype end) { return endsMessage(text, end); });
}

/// The length of the question that the text starts with, and of its answer; else 0.
qsizetype questionLength(QStringView text, qsizetype firstSentence)
{
    const qsizetype end = questionEnd(text);
    const auto question = end > 0 ? questionIn(text.first(end)) : std::nullopt;
    if (!question || (firstSentence > 0 && firstSentence < question->text.size())) {
        return 0;
    }
    const QStringView rest = text.sliced(end);
    const QStringView typed = rest.left(rest.indexOf(u"  "));
    if (question->choices.isEmpty()) {
        return end + typed.size();
    }
    // A key, perhaps after a count, or a word that is typed out.
    const QStringView key = typed.left(typed.indexOf(u' ', 1)).trimmed();
    const bool isAnswer =
        key == u"yes" || key == u"no" || (!key.isEmpty() && std::ranges::all_of(key.chopped(1), [](QChar each) {
            return each.isDigit();
        }) && key.end() == typed.end());
    return isAnswer ? key.end() - text.begin() : end;
}

/// 5.0.0's `accessiblemsg` opens a message with its place: "(north): ", "<12,5>: " or "[07,41]: ".
QStringView withoutPlace(QStringView text)
{
    const QStringView word = text.left(text.indexOf(u' '));
    const qsizetype kind = word.size() > 3 && word.endsWith(u':') ? QStringView(u"(<[").indexOf(word.front()) : -1;
    return kind >= 0 && word[word.size() - 2] == QStringView(u")>]")[kind] ? text.sliced(word.size()).trimmed() : text;
}

} // namespace

Checksum Checksum::of(QStringView text)
{
    return {text.size(), qChecksum(text.toUtf8())};
}

bool Sentence::readsAs(const Sentence& other) const
{
    const auto sumOf = [](const Sentence& each) { return each.checksum ? *each.checksum : Checksum::of(each.text); };
    return checksum || other.checksum ? sumOf(*this) == sumOf(other) : text == other.text;
}

bool Sentence::startsWith(const Sentence& start) const
{
    return readsAs(start)
           || (start.checksum ? start.checksum == Checksum::of(QStringView(text).left(start.checksum->length))
                              : text.startsWith(start.text));
}

bool Sentence::endsWith(const Sentence& end) const
{
    return readsAs(end)
           || (end.checksum ? end.checksum == Checksum::of(QStringView(text).right(end.checksum->length))
                            : text.endsWith(end.text));
}

int Sentence::turnsTaken() const
{
    return text.startsWith(u'[') && text.endsWith(u" turns]")
               ? std::max(0, QStringView(text).sliced(1).chopped(7).toInt())
               : 0;
}

bool Sentence::hasPlayersWords() const
{
    return isEngraving(text) || hasLabel(text);
}

QStringView withoutPause(QStringView line)
{
    line = withoutEndSpaces(line);
    if (!line.endsWith(u'-') && !line.endsWith(u'>')) {
        return line;
    }
    if (line.endsWith(u"--More--") || line.endsWith(u"--Tab!--")) {
        return withoutEndSpaces(line.chopped(8));
    }
    // That of curses. FIQHack's echo of the key for going down ends in the same way.
    return line.endsWith(u">>") && !line.endsWith(u": >>") ? withoutEndSpaces(line.chopped(2)) : line;
}

bool hasPause(QStringView line)
{
    return withoutPause(line).size() < withoutEndSpaces(line).size();
}

int repeatsAt(QStringView text)
{
    constexpr int mostRepeats = 20;
    if (!text.startsWith(u'(')) {
        return 0;
    }
    const QStringView count = text.left(text.indexOf(u')')).sliced(1);
    return count.endsWith(u'x') ? std::clamp(count.chopped(1).toInt(), 0, mostRepeats) : 0;
}

std::optional<Question> lastQuestionIn(QStringView line)
{
    if (questionEnd(line) == 0) {
        return std::nullopt;
    }
    QList<Sentence> sentences;
    addSentences(sentences, {line.toString()});
    return !sentences.isEmpty() && sentences.last().isPrompt() && !sentences.last().isGamesEcho
               ? questionIn(sentences.last().text)
               : std::nullopt;
}

void addSentences(QList<Sentence>& sentences, const ScreenLine& line)
{
    constexpr qsizetype longestLine = 1000;
    const Range turns = line.turn ? Range::exactly(*line.turn) : Range{};
    for (QStringView rest = QStringView(line.text).left(longestLine).trimmed();
         !(rest = withoutPlace(rest)).isEmpty();) {
        qsizetype length = rest.left(rest.indexOf(u' ')).size();
        if (const int repeats = repeatsAt(rest); repeats > 0 && !sentences.isEmpty()) {
            sentences += QList<Sentence>(repeats - 1, sentences.last());
        } else {
            Sentence next{.turns = turns,
                          .firstLine = line.number,
                          .lastLine = line.number,
                          .isGamesEcho = rest.startsWith(u'<')};
            length = sentenceLength(rest);
            if (const qsizetype asked = questionLength(rest, length); asked > 0) {
                length = asked;
                next.text = questionIn(rest.first(length))->echo().simplified();
            } else {
                next.cut = length == 0;
                length = next.cut ? rest.size() : length;
                next.text = rest.first(length).toString().simplified();
            }
            sentences << std::move(next);
        }
        rest = rest.sliced(length).trimmed();
    }
}

} // namespace yendor::read
