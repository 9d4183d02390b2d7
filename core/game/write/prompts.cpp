#include "core/game/write/prompts.h"

#include "core/read/facts/edibles.h"

#include <QRegularExpression>

namespace yendor::read {

std::optional<Prompt> promptOf(QStringView text)
{
    const QStringView question = text.startsWith(u'<') ? text.sliced(1) : text;
    if (question.startsWith(u"Are you sure you want to pray?")) {
        return Prompt::Pray;
    }
    if (question.startsWith(u"What do you want to sacrifice?") || text.startsWith(u"<Sacrifice what?")
        || (question.startsWith(u"There ") && question.contains(u" here; sacrifice "))) {
        return Prompt::Sacrifice;
    }
    return std::nullopt;
}

bool asksWhatToPutOn(QStringView question)
{
    return question.startsWith(u"What do you want to put on?") || question.startsWith(u"What do you want to wear?");
}

QString lettersOffered(const QString& question)
{
    static const QRegularExpression list(R"(\[(.*) or \?\*\])");
    const QString listed = list.match(question).captured(1).remove(u' ');
    QString letters;
    for (qsizetype at = 0; at < listed.size(); ++at) {
        if (listed[at] != u'-' || at == 0 || at + 1 == listed.size()) {
            letters += listed[at];
            continue;
        }
        for (char16_t letter = listed[at - 1].unicode() + 1;
             letter < std::min<char16_t>(listed[at + 1].unicode(), u'z'); ++letter) {
            letters += QChar(letter);
        }
    }
    return letters;
}

std::optional<Choice> choiceAt(const QString& question, const ReaderState& state)
{
    static const QRegularExpression floor(
        R"(^There (?:is|are) (.+) here; sacrifice (?:it|one)\?(?: \[ynq\] \(n\) ?(\S)?)?)");
    static const QRegularExpression pack(R"(^[^?]++\? \[(?:([a-zA-Z]) or \?\*|[^\]]*+)\] ?([a-zA-Z]$)?)");
    static const QRegularExpression echo(R"(^<[^?]++\? \[[^\]]*+\]:? (?:\d++ ?)?(\S)>)");
    if (promptOf(question) != Prompt::Sacrifice) {
        return std::nullopt;
    }
    if (question.startsWith(u"<Sacrifice what?")) {
        return Choice{u','}; // a pile, and the echo does not say which of it
    }
    if (const auto match = floor.match(question); match.hasMatch()) {
        const bool declined = match.hasCaptured(2) && match.captured(2) != u"y";
        return declined ? Choice{}
                        : Choice{.offering = edibleOf(readItem(match.captured(1))).value_or(piety::Stock{}).offering};
    }
    const auto match = (question.startsWith(u'<') ? echo : pack).match(question);
    if (match.lastCapturedIndex() < 1) {
        return Choice{};
    }
    const QChar answer = match.captured(match.lastCapturedIndex()).front();
    return Choice{answer, state.offeringAt(answer)};
}

} // namespace yendor::read
