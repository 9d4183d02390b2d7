#include "core/game/write/ledger/prompts.h"

#include "core/read/facts/factkind.h"

namespace yendor::read {

std::optional<Prompt> promptAmong(std::span<const Fact> facts)
{
    return findFact(facts, FactKind::PrayerAsked)     ? std::optional(Prompt::Pray)
           : findFact(facts, FactKind::OfferingAsked) ? std::optional(Prompt::Sacrifice)
                                                      : std::nullopt;
}

std::optional<Choice> choiceAmong(std::span<const Fact> facts, const ReaderState& state)
{
    const Fact* asked = findFact(facts, FactKind::OfferingAsked);
    if (!asked) {
        return std::nullopt;
    }
    if (asked->value == u"pile") {
        return Choice{u','}; // the echo does not say which of it
    }
    const Question question = asked->question();
    if (asked->value == u"floor") {
        const bool declined = !question.answer.isEmpty() && question.answer != u"y";
        return declined
                   ? Choice{}
                   : Choice{.offering = edibleOf(readItem(asked->text(u"item"))).value_or(piety::Stock{}).offering};
    }
    const QString letters = question.answer.isEmpty() ? question.letters() : question.answer.right(1);
    return letters.size() == 1 ? Choice{letters.front(), state.offeringAt(letters.front())} : Choice{};
}

} // namespace yendor::read
