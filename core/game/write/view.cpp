#include "core/game/write/view.h"

#include "core/game/write/ledger/prompts.h"
#include "core/piety/rules/prayer.h"
#include "core/read/facts/factkind.h"

namespace yendor::read {

void View::findFacts(GameVersions fitting, GameVersions wordings)
{
    said = factsIn(sentences, fitting, wordings);
    shown = factsShownOn(screen, fitting, wordings);
    identity = identityIn(screen, said, shown);
}

void View::date(std::optional<int> lastTurn)
{
    const int from = lastTurn.value_or(1);
    span = {from, screen.turn() ? std::max(from, *screen.turn()) : Range::endless};
    if (!screen.allNew) {
        dateSentences(sentences, 0, {1, span.most});
        for (qsizetype index = overlap.doubtful; index < sentences.size() && !screen.isStamped(); ++index) {
            sentences[index].turns = {};
        }
    }
    dateSentences(sentences, overlap.doubtful, span);
}

bool View::tellsOfGods(qsizetype first, qsizetype end) const
{
    return std::ranges::any_of(said, [=](const Fact& fact) {
        return fact.index >= first && fact.index < end && fact.kind == FactKind::Message
               && fact.message.kind <= piety::MessageKind::Band;
    });
}

bool View::isRitual(qsizetype index) const
{
    const QString& text = sentences[index].text;
    const auto here = std::ranges::equal_range(said, index, {}, &Fact::index);
    // A question that names a corpse tells one offering from another.
    return (promptOf(text) && !text.startsWith(u"<There ")) || text.startsWith(u'"')
           || (text.startsWith(u"You see here ") && text.contains(u" corpse"))
           || sentences[index].turnsTaken() == piety::prayerTurns || text.startsWith(u"The voice of ")
           || std::ranges::count(here, FactKind::Message, &Fact::kind) > 0;
}

} // namespace yendor::read
