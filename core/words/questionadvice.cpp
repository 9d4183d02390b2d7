#include "core/words/questionadvice.h"

#include "core/game/question.h"
#include "core/game/write/ledger/prompts.h"
#include "core/words/amulet/identifyadvice.h"
#include "core/words/piety/ledgeradvice.h"
#include "core/words/piety/offeringnames.h"
#include "core/words/piety/prayeradvice.h"

namespace yendor::now {
namespace {

/// The worst leads, with its reason, and each other gets a few words.
Advice worstFirst(QList<Advice> choices)
{
    std::ranges::stable_sort(choices, std::greater(), &Advice::tone);
    Advice advice = choices.takeFirst();
    for (const Advice& other : std::as_const(choices)) {
        advice.details << (other.headline.endsWith(u'.') ? other.headline : other.headline + u'.');
    }
    return advice;
}

Advice offerChoiceAdvice(const OfferChoice& choice, bool isOneOfSeveral)
{
    const piety::State& before = choice.preview.before;
    const piety::RowResult& result = choice.preview.result;
    const Advice effect = piety::words::previewAdvice(before, choice.preview.row, result);
    const QString what = !isOneOfSeveral
                             ? Text::tr("it")
                             : Text::tr("the %1 [%2]").arg(piety::words::offeringName(choice.offering), choice.letter);
    if (!choice.isWelcome()) {
        const bool angersPriest = result.mayBe(piety::Effect::AltarConverted) && before.place.temple;
        return {std::max(effect.tone, Tone::Warning),
                Text::tr("Do not offer %1").arg(what),
                {angersPriest ? Text::tr("Converting this altar would anger its priest.") : effect.headline}};
    }
    return {effect.tone == Tone::Warning ? Tone::Warning : Tone::Good,
            (choice.assumesFresh ? Text::tr("Offer %1, if it is fresh") : Text::tr("Offer %1")).arg(what),
            {effect.headline}};
}

Advice offerQuestionAdvice(const GameAnalysis& analysis)
{
    const QList<OfferChoice> choices = offerChoices(analysis, analysis.game().bookmark.question);
    if (choices.isEmpty()) {
        return {Tone::Neutral,
                Text::tr("Look first"),
                {Text::tr("Press [Esc], then [i] for your pack or [:] for the floor. Neither costs a turn.")}};
    }
    // The game asks only on an altar, but need not have said whose.
    if (choices.first().preview.assumesOwnAltar || analysis.prayer().place.unnamed) {
        return {Tone::Warning, Text::tr("Whose altar is this?"), {Text::tr("Press [Esc], and look with [:] first.")}};
    }
    const bool several = read::lettersOffered(analysis.game().bookmark.question).size() > 1;
    QList<Advice> each;
    for (const OfferChoice& choice : choices) {
        each << offerChoiceAdvice(choice, several);
    }
    constexpr qsizetype mostDetails = 3;
    Advice advice = worstFirst(each);
    advice.details = advice.details.mid(0, mostDetails);
    return advice;
}

Advice prayerQuestionAdvice(const GameAnalysis& analysis)
{
    if (analysis.prayer().place.unnamed && analysis.prayer().chance.isPossible()) {
        return {Tone::Warning, Text::tr("Whose altar is this?"), {Text::tr("Press [n], and look with [:] first.")}};
    }
    return piety::words::prayerAdvice(analysis.prayer());
}

std::optional<Advice> wearQuestionAdvice(const Game& game)
{
    QList<Advice> choices;
    for (const amulet::SpecimenVerdict& verdict : wearChoices(game, game.bookmark.question)) {
        choices << Advice{amulet::words::toneOf(verdict.stance),
                          Text::tr("%1: %2").arg(amulet::words::specimenName(verdict.specimen),
                                                 amulet::words::stanceHeadline(verdict))};
    }
    return choices.isEmpty() ? std::nullopt : std::optional(worstFirst(choices));
}

} // namespace

std::optional<Alert> questionAlert(const GameAnalysis& analysis)
{
    const Game& game = analysis.game();
    if (game.reader.prompt == read::Prompt::Pray) {
        return Alert{Text::tr("Pray?"), prayerQuestionAdvice(analysis), piety::words::plannerLink(piety::Goal::Prayer)};
    }
    if (game.reader.prompt == read::Prompt::Sacrifice && game.coversPrayer()) {
        return Alert{Text::tr("Sacrifice?"), offerQuestionAdvice(analysis),
                     piety::words::plannerLink(piety::Goal::Gift)};
    }
    if (const auto advice = wearQuestionAdvice(game)) {
        return Alert{Text::tr("Put it on?"), *advice, {amulet::words::pages::identify}};
    }
    return std::nullopt;
}

} // namespace yendor::now
