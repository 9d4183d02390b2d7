#include "core/words/piety/goalanswer.h"

#include "core/piety/model/standing.h"
#include "core/piety/rules/nethack/rates.h"
#include "core/words/format.h"
#include "core/words/piety/nethackadvice.h"
#include "core/words/piety/offeringnames.h"
#include "core/words/piety/planadvice.h"
#include "core/words/piety/prayeradvice.h"
#include "core/words/piety/prayerdetails.h"
#include "core/words/piety/replychoices.h"

namespace yendor::piety::words {
namespace {

StepWords orderStepWords(const nethack::OrderStep& step)
{
    constexpr qsizetype mostReplies = 3;
    QStringList replies;
    for (const Message& reply : step.replies) {
        replies << replyName(reply.kind);
    }
    replies.removeDuplicates();
    const bool gift = step.mayBringGift && step.effects == QList{Effect::Luck};
    return {.offering = step.corpse,
            .offer = shortName(step.corpse),
            .result = gift                       ? Text::tr("luck, or a gift")
                      : step.effects.size() == 1 ? wordsFor(step.effects.first()).name
                      : step.mayBringGift        ? Text::tr("what you owe, or a gift")
                                                 : Text::tr("what you owe, or luck"),
            .reply = replies.size() > mostReplies ? Text::tr("any reply") : replies.join(Text::tr(", or "))};
}

/// Source: NetHack pray.c, pleased(). One favour in (Luck + 6) ÷ 2 is the crown, and two once Luck is 12.
void describeNetHackCrown(GoalAnswer& answer, const PrayerVerdict& prayer)
{
    const State& hero = prayer.hero;
    const Range luck = hero.totalLuck();
    const Chance chance = prayer.outlook.crowning;
    const QString rule = Text::tr("With Luck 10, an alignment of 20 and no trouble, 1 safe prayer in 8 crowns you. "
                                  "From Luck 12, it is 2 in 9.");
    const QString cost = Text::tr("A crown makes every later prayer timeout far longer.");
    Advice lead{Tone::Neutral, Text::tr("Pray when it is safe"), {rule, cost}};
    if (hero.crowned && !hero.supposed.has(Unknown::Crown)) {
        answer = {{Tone::Good, Text::tr("You are crowned")}, {Tone::Neutral, Text::tr("It happens only once")}};
        return;
    }
    if (chance.least > 0) {
        answer.summary = {Tone::Neutral, Text::tr("%1 a prayer").arg(format::percent(chance.least, 0)), {cost}};
    } else if (luck.least < nethack::crownLuck) {
        answer.summary = {Tone::Neutral,
                          Text::tr("Needs Luck 10"),
                          {luck.isExact()                   ? Text::tr("Yours is %1.").arg(luck.least)
                           : luck.most < nethack::crownLuck ? Text::tr("Yours is at most %1.").arg(luck.most)
                                                            : Text::tr("Offerings raise it.")}};
        lead.headline = Text::tr("Raise your Luck to 10");
    } else if (hero.record.least < crownRecord) {
        answer.summary = {Tone::Neutral, Text::tr("Needs alignment 20"), {Text::tr("Your Luck is high enough.")}};
        lead.headline = Text::tr("Kill hostile monsters until you are piously aligned");
    } else {
        answer.summary = {Tone::Neutral, Text::tr("At a safe prayer"), {Text::tr("Your Luck and alignment will do.")}};
    }
    if (luck.least >= nethack::crownLuck || answer.steps.isEmpty()) {
        answer.steps.clear();
        answer.lead = lead;
    } else if (answer.lead.tone == Tone::Neutral) {
        answer.lead.details = lead.details;
    }
    answer.working = {rule, Text::tr("Source: NetHack %1, pray.c, pleased().").arg(keyOf(hero.version))};
}

GoalAnswer netHackAnswer(const Ledger& ledger, const Knowledge& now, const PrayerVerdict& prayer)
{
    nethack::OfferingOrder order = nethack::offeringOrder(now, ledger.pack, ledger.now);
    if (ledger.goal == Goal::Prayer) {
        // The first offering with nothing owed clears bad luck.
        const auto paid = std::ranges::find(order.steps, QList{Effect::Luck}, &nethack::OrderStep::effects);
        const bool unlucky = paid == order.steps.begin() && now.summary().luck.least < 0;
        order.steps = order.steps.mid(0, unlucky ? 1 : paid - order.steps.begin());
    }
    GoalAnswer answer{.summary = nextGiftAdvice(now), .lead = orderAdvice(order)};
    std::ranges::transform(order.steps, std::back_inserter(answer.steps), orderStepWords);
    answer.summary.details = answer.summary.details.mid(0, 1);
    if (!order.steps.isEmpty() && ledger.goal == Goal::Gift) {
        answer.working << corpseAdvice(now, order.steps.first().corpse).text();
    }
    const GameVersion version = prayer.hero.version;
    answer.working << Text::tr(
                          "With nothing owed, from level 3 and base luck 0, a gift has chance 1 in %1 + 2 × gifts × "
                          "artifacts. The order pays what you owe with the fewest corpses, and then the poorest.")
                          .arg(nethack::giftOdds(0, 0, version))
                   << Text::tr("Source: NetHack %1, pray.c, dosacrifice().").arg(keyOf(version));
    if (ledger.goal == Goal::Crown) {
        describeNetHackCrown(answer, prayer);
    }
    return answer;
}

/// Source: pray.c, prayer_done().
QString waterText(const PrayerVerdict& prayer)
{
    if (prayer.hero.outOfReach() || prayer.place.mayHaveLeft) {
        return {};
    }
    if (prayer.hero.onForeignAltar()) {
        return Text::tr("Water on this altar would turn unholy.");
    }
    return prayer.hero.onOwnAltar() ? Text::tr("If the prayer is safe, water on this altar turns holy.")
                                    : Text::tr("Water turns holy only on your own altar.");
}

/// Offerings lead only if they are a way to a safe prayer.
void describePrayer(GoalAnswer& answer, const PrayerVerdict& prayer, Rules rules)
{
    const Advice advice = prayerAdvice(prayer);
    const qint64 wait = prayer.waitFairlySafe.value_or(0);
    const bool isUnknown = prayer.safety == Safety::Unknown;
    if (prayer.safety == Safety::Safe || isUnknown || answer.steps.isEmpty() || !prayer.outlook.place.isPossible()) {
        const QString headline = isUnknown || (wait == 0 && !vouchText(prayer).isEmpty())
                                     ? Text::tr("Settle this first")
                                 : prayer.safety == Safety::Safe ? Text::tr("You may pray now")
                                 : wait > 0                      ? Text::tr("Wait %1").arg(format::turns(wait))
                                                                 : Text::tr("Do not pray as you are");
        answer = {.lead = {Tone::Neutral, headline, advice.details}};
    } else {
        answer.lead.details << advice.details;
    }
    answer.summary = advice;
    QStringList odds;
    for (const auto& [trouble, safe, turns] : prayer.byTrouble) {
        odds << Text::tr("%1: %2 safe.").arg(troubleName(trouble), chanceText(safe))
                    + (turns > 0 ? Text::tr(" It is safe in %1.").arg(format::turns(turns.value_or(0))) : QString());
    }
    if (!prayer.conditions.isEmpty()) {
        answer.working = odds + assumptionsOf(prayer) + prayerWorking(prayer, rules) + answer.working;
    }
}

} // namespace

QString prayerOutcomeText(const PrayerVerdict& prayer)
{
    return QString(outcomeText(prayer) + "\n\n" + waterText(prayer)).trimmed().replace("\n\n", "\n");
}

QMap<Goal, GoalAnswer> goalAnswers(const Ledger& ledger, const Knowledge& now, const Knowledge& byGame,
                                   const PrayerVerdict& prayer, Rules rules)
{
    const bool byChance = ledger.hero.traits().giftsByChance;
    QMap<Goal, GoalAnswer> answers;
    for (const Goal goal : {Goal::Gift, Goal::Crown, ledger.goal}) {
        Ledger asked = ledger;
        asked.goal = goal;
        if (byChance && goal != ledger.goal) {
            asked.pack = {}; // it changes only the steps
        }
        if (!answers.contains(goal)) {
            answers[goal] =
                byChance ? netHackAnswer(asked, byGame, prayer) : planAnswer(planVerdict(asked, now, byGame, rules));
        }
    }
    if (ledger.goal == Goal::Prayer) {
        describePrayer(answers[Goal::Prayer], prayer, rules);
    }
    return answers;
}

} // namespace yendor::piety::words
