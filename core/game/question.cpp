#include "core/game/question.h"

#include "core/game/write/ledger/prompts.h"

namespace yendor {
namespace {

QList<OfferChoice> withPreviews(QList<OfferChoice> choices, const GameAnalysis& analysis)
{
    const Game& game = analysis.game();
    choices.removeIf(
        [&](const OfferChoice& choice) { return choice.offering == piety::Offering() || !game.coversPrayer(); });
    for (OfferChoice& choice : choices) {
        if (auto* corpse = std::get_if<piety::Corpse>(&choice.offering); corpse && !corpse->age) {
            const auto killedOn = game.reader.inventory.items.value(choice.letter).killedOn;
            const bool isDated = killedOn && game.status.turn;
            corpse->age = isDated ? std::max(0, *game.status.turn - *killedOn) : 0;
            choice.assumesFresh = !isDated && !corpse->species->neverStale;
        }
        choice.preview =
            previewOf(game.piety, analysis.piety(Rules::Game).now, {.event = piety::Offer{choice.offering}});
    }
    return choices;
}

} // namespace

bool OfferChoice::isWelcome() const
{
    using enum piety::Effect;
    static constexpr std::array welcome{Ascension, OwnRaceWelcome, AltarConverted, AltarUnchanged, Anger,
                                        Record,    Timeout,        Piety,          Gift,           Luck};
    const auto isGood = [](const piety::EffectOdds& odds) { return std::ranges::count(welcome, odds.effect) > 0; };
    const piety::RowResult& result = preview.result;
    const bool angersPriest = result.mayBe(AltarConverted) && preview.before.place.temple;
    return !result.bareHanded && !angersPriest && std::ranges::all_of(result.effects, isGood);
}

QList<OfferChoice> offerChoices(const GameAnalysis& analysis, const QString& question)
{
    const read::ReaderState& state = analysis.game().reader;
    const auto chosen = choiceAmong(read::factsOfQuestion(question), state);
    if (!chosen) {
        return {};
    }
    QList<OfferChoice> choices;
    for (const QChar letter : read::lettersOffered(question)) {
        choices << OfferChoice{letter, state.offeringAt(letter)};
    }
    return withPreviews(choices.isEmpty() ? QList{OfferChoice{.offering = chosen->offering}} : choices, analysis);
}

QList<OfferChoice> offerChoices(const GameAnalysis& analysis)
{
    const read::ReaderState& state = analysis.game().reader;
    QList<OfferChoice> choices{{.offering = state.offerable.floor}};
    for (const QChar letter : state.inventory.items.keys()) {
        choices << OfferChoice{letter, state.offeringAt(letter)};
    }
    if (state.offerable.purse > 0) {
        choices << OfferChoice{u'$', state.offeringAt(u'$')};
    }
    return withPreviews(choices, analysis);
}

QList<amulet::SpecimenVerdict> wearChoices(const Game& game, const QString& question)
{
    if (std::ranges::count(read::factsOfQuestion(question), QStringView(u"putOn"), &read::Fact::value) == 0) {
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
