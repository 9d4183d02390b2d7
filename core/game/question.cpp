#include "core/game/question.h"

#include "core/game/write/prompts.h"

namespace yendor {

QList<OfferChoice> offerChoices(const GameAnalysis& analysis, const QString& question)
{
    const Game& game = analysis.game();
    const auto chosen = choiceAt(question, game.reader);
    if (!chosen) {
        return {};
    }
    QList<OfferChoice> choices;
    for (const QChar letter : read::lettersOffered(question)) {
        choices << OfferChoice{letter, game.reader.offeringAt(letter)};
    }
    if (choices.isEmpty()) {
        choices << OfferChoice{.offering = chosen->offering};
    }
    choices.removeIf(
        [&](const OfferChoice& choice) { return choice.offering == piety::Offering() || !game.coversPrayer(); });
    for (OfferChoice& choice : choices) {
        if (auto* corpse = std::get_if<piety::Corpse>(&choice.offering); corpse && !corpse->age) {
            corpse->age = 0;
            choice.assumesFresh = !corpse->species->neverStale;
        }
        choice.preview =
            previewOf(game.piety, analysis.piety(Rules::Game).now, {.event = piety::Offer{choice.offering}});
    }
    return choices;
}

QList<amulet::SpecimenVerdict> wearChoices(const Game& game, const QString& question)
{
    if (!read::asksWhatToPutOn(question)) {
        return {};
    }
    const QString letters = read::lettersOffered(question);
    const amulet::Deductions deductions = deduceBothWays(game.amulets, {game.version, game.rules});
    QList<amulet::SpecimenVerdict> choices;
    for (qsizetype index = 0; index < game.amulets.amulets.size(); ++index) {
        const amulet::Specimen& specimen = game.amulets.amulets[index];
        if (specimen.isInPack() && !specimen.worn && letters.contains(specimen.letter)) {
            choices << verdictOn(index, game.amulets, deductions).value_or(amulet::SpecimenVerdict{specimen});
        }
    }
    return choices;
}

} // namespace yendor
