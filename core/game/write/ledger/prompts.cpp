#include "core/game/write/ledger/prompts.h"

#include "core/read/facts/edibles.h"

#include <QRegularExpression>

namespace yendor::read {

std::optional<Prompt> promptOf(const Question& question)
{
    const QString& text = question.text;
    if (text == u"Are you sure you want to pray?") {
        return Prompt::Pray;
    }
    const bool offers = text == u"What do you want to sacrifice?" || text == u"Sacrifice what?"
                        || (text.startsWith(u"There ") && text.contains(u" here; sacrifice "));
    return offers ? std::optional(Prompt::Sacrifice) : std::nullopt;
}

std::optional<Prompt> promptOf(QStringView text)
{
    const auto question = questionIn(text);
    return question ? promptOf(*question) : std::nullopt;
}

bool asksWhatToPutOn(QStringView text)
{
    const QString asked = questionIn(text).value_or(Question()).text;
    return asked == u"What do you want to put on?" || asked == u"What do you want to wear?";
}

QString lettersOffered(const QString& text)
{
    return questionIn(text).value_or(Question()).letters();
}

std::optional<Choice> choiceAt(const QString& text, const ReaderState& state)
{
    static const QRegularExpression floor(R"(^There (?:is|are) (.+) here; sacrifice )");
    const auto question = questionIn(text);
    if (!question || promptOf(*question) != Prompt::Sacrifice) {
        return std::nullopt;
    }
    if (question->text == u"Sacrifice what?") {
        return Choice{u','}; // a pile, and the echo does not say which of it
    }
    if (const auto match = floor.match(question->text); match.hasMatch()) {
        const bool declined = !question->answer.isEmpty() && question->answer != u"y";
        return declined ? Choice{}
                        : Choice{.offering = edibleOf(readItem(match.captured(1))).value_or(piety::Stock{}).offering};
    }
    const QString letters = question->answer.isEmpty() ? question->letters() : question->answer.right(1);
    return letters.size() == 1 ? Choice{letters.front(), state.offeringAt(letters.front())} : Choice{};
}

} // namespace yendor::read
