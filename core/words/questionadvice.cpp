#include "core/words/questionadvice.h"

#include "core/game/question.h"
#include "core/words/amulet/escapeadvice.h"
#include "core/words/amulet/identifyadvice.h"
#include "core/words/format.h"
#include "core/words/piety/ledgeradvice.h"
#include "core/words/piety/prayeradvice.h"

namespace yendor::words {
namespace {

class QuestionText
{
    Q_DECLARE_TR_FUNCTIONS(Question)
};

/// The worst leads, with its reason, and each other gets a line.
Advice worstFirst(QList<Advice> choices)
{
    std::ranges::stable_sort(choices, std::greater(), &Advice::tone);
    Advice advice = choices.takeFirst();
    for (const Advice& other : std::as_const(choices)) {
        advice.details << other.headline;
    }
    return advice;
}

std::optional<Advice> offerQuestionAdvice(const GameAnalysis& analysis)
{
    const Game& game = analysis.game();
    if (game.reader.prompt != read::Prompt::Sacrifice) {
        return std::nullopt;
    }
    QList<Advice> choices;
    bool altarUnseen = false;
    for (const auto& [letter, offering, preview, assumesFresh] : offerChoices(analysis, game.bookmark.question)) {
        altarUnseen = preview.assumesOwnAltar;
        Advice advice = piety::words::previewAdvice(preview.before, preview.row, preview.result);
        advice.headline.remove(piety::words::Text::tr("If added: %1").arg(QString()));
        const QString name = piety::words::offeringName(offering);
        advice.headline = QuestionText::tr("%1: %2").arg(
            letter.isNull() ? format::capitalised(name) : letter + QStringLiteral(" - ") + name, advice.headline);
        if (assumesFresh && advice.tone <= Tone::Good) {
            advice.details
                << QuestionText::tr("That is if it is at most %1 old.").arg(format::turns(piety::freshTurns));
        }
        choices << advice;
    }
    if (choices.isEmpty()) {
        return Advice{Tone::Neutral,
                      QuestionText::tr("I can't tell what you would offer."),
                      {game.coversPrayer()
                           ? QuestionText::tr("Look at your pack with i, or at the floor with :, first.")
                           : QuestionText::tr("This game's altars are not covered.")}};
    }
    Advice advice = worstFirst(choices);
    if (altarUnseen) { // the game asks only on an altar, but need not have said whose
        advice.tone = std::max(advice.tone, Tone::Warning);
        advice.details.prepend(QuestionText::tr("On your own god's altar: %1").arg(advice.headline));
        advice.headline = QuestionText::tr("Whose altar is this? Press Esc, and look with : first.");
    }
    return advice;
}

Advice prayerQuestionAdvice(const GameAnalysis& analysis)
{
    Advice advice = piety::words::prayerAdvice(analysis.prayer());
    if (analysis.prayer().place.unnamed && analysis.prayer().chance.isPossible()) {
        advice.tone = std::max(advice.tone, Tone::Warning);
        advice.headline = QuestionText::tr("Whose altar are you on? Look with : before you pray.");
    }
    if (const auto strangling = stranglingOf(analysis); strangling && analysis.prayer().safety != piety::Safety::Safe) {
        const Advice escape = amulet::words::escapeAdvice(*strangling, analysis.game().version);
        advice.details = QStringList{escape.headline} + escape.details; // there is no time to wait
    }
    return advice;
}

std::optional<Advice> wearQuestionAdvice(const Game& game)
{
    QList<Advice> choices;
    for (const amulet::SpecimenVerdict& verdict : wearChoices(game, game.bookmark.question)) {
        choices << Advice{amulet::words::toneOf(verdict.stance),
                          QuestionText::tr("%1: %2").arg(amulet::words::specimenName(verdict.specimen),
                                                         amulet::words::stanceHeadline(verdict))};
    }
    return choices.isEmpty() ? std::nullopt : std::optional(worstFirst(choices));
}

} // namespace

std::optional<Question> questionAsked(const GameAnalysis& analysis)
{
    if (analysis.game().reader.prompt == read::Prompt::Pray) {
        return Question{QuestionText::tr("Pray?"), prayerQuestionAdvice(analysis), piety::words::pages::prayer};
    }
    if (const auto advice = offerQuestionAdvice(analysis)) {
        return Question{QuestionText::tr("Offer it?"), *advice, piety::words::pages::ledger};
    }
    if (const auto advice = wearQuestionAdvice(analysis.game())) {
        return Question{QuestionText::tr("Put it on?"), *advice, amulet::words::pages::identify};
    }
    return std::nullopt;
}

std::optional<Question> questionOfTrouble(const GameAnalysis& analysis)
{
    if (analysis.game().piety.trouble != piety::Trouble::Major || analysis.game().status.hp == 0) {
        return std::nullopt;
    }
    return Question{QuestionText::tr("Major trouble. Pray?"), prayerQuestionAdvice(analysis),
                    piety::words::pages::prayer};
}

} // namespace yendor::words
