#include "core/words/piety/planadvice.h"

#include "core/piety/model/standing.h"
#include "core/piety/rules/fiqhack/rates.h"
#include "core/words/format.h"
#include "core/words/piety/offeringnames.h"
#include "core/words/piety/replychoices.h"

namespace yendor::piety::words {
namespace {

QString toGoText(Range lacking)
{
    return (lacking.isExact() ? Text::tr("%1 piety to go") : Text::tr("Up to %1 to go"))
        .arg(format::number(lacking.most));
}

/// Why no offering can reach the goal.
std::optional<Advice> obstacleAdvice(const PlanVerdict& verdict)
{
    const State& hero = verdict.request.hero;
    const auto blocked = [](const QString& headline, const QString& remedy) {
        return Advice{Tone::Warning, headline, {remedy}};
    };
    switch (verdict.plan.obstacle) {
    case Obstacle::AlreadyCrowned:
        return Advice{Tone::Good, Text::tr("You are crowned"), {Text::tr("It happens only once.")}};
    case Obstacle::LevelTooLow:
        return blocked(Text::tr("Not before level %1").arg(giftLevel), Text::tr("Piety that you gain now is kept."));
    case Obstacle::RecordTooLow:
        return blocked(Text::tr("Needs alignment %1").arg(crownRecord),
                       Text::tr("Kill hostile monsters until you are piously aligned."));
    case Obstacle::LuckTooLow:
        return blocked(Text::tr("Mend your luck first"), Text::tr("Each offering raises it, however small."));
    default: break;
    }
    if (verdict.request.goal != Goal::Prayer && !hero.piety.hasLeast() && hero.piety.most >= 0) {
        return Advice{Tone::Neutral, Text::tr("Not known yet"), {Text::tr("Say how pleased your god is.")}};
    }
    return std::nullopt;
}

/// "2 more soldier ants, or 4,200 gold"
QString shortfallText(const PlanVerdict& verdict)
{
    const Corpse ant = corpseNamed("soldier ant", {GameVersion::FiqHack}).value_or(Corpse());
    const qint64 each = appraise(ant, Alignment::Neutral, {}, verdict.request.rules).value.least;
    const qint64 value = verdict.plan.shortfall;
    const QString more = verdict.plan.steps.isEmpty() ? Text::tr("%1") : Text::tr("more %1");
    return Text::tr("%1, or %2 gold")
        .arg(format::counted((value + each - 1) / each, more.arg(ant.name()), more.arg(pluralOf(ant.name()))),
             format::number(value * goldPerValue));
}

/// While what is owed is not known, the reply says when to stop.
Advice debtAdvice(const PlanVerdict& verdict)
{
    const State& hero = verdict.request.hero;
    const QList<PlanStep>& steps = verdict.plan.steps;
    const QString headline = hero.piety.most < 0    ? Text::tr("Offer until your god is mollified")
                             : hero.record.most < 0 ? Text::tr("Offer until you feel absolved")
                                                    : Text::tr("Offer until you feel reconciled");
    const auto likely = std::ranges::find_if(steps, [](const PlanStep& step) { return step.cleared.least >= 0.5; });
    const qsizetype count = likely - steps.begin() + 1;
    return {Tone::Neutral,
            headline,
            {likely == steps.end() ? Text::tr("Once you see that or a clover, the plan goes on.")
             : count == 1          ? Text::tr("The first will probably do. A clover shows the same.")
                                   : Text::tr("It will probably take %1. A clover shows the same.").arg(count)}};
}

QString firstStepText(const Plan& plan)
{
    const PlanStep& first = plan.steps.first();
    if (first.goldToDrop > 0) {
        return Text::tr("Drop %1 gold, and offer %2").arg(format::number(first.goldToDrop), shortName(first.offering));
    }
    return (plan.steps.size() > 1 ? Text::tr("Offer %1 first") : Text::tr("Offer %1")).arg(withArticle(first.offering));
}

QString hindranceText(PlanVerdict::Hindrance hindrance)
{
    switch (hindrance) {
    case PlanVerdict::Hindrance::Gehennom: return Text::tr("Leave Gehennom before you pray");
    case PlanVerdict::Hindrance::CursedLuckItem: return Text::tr("Drop or uncurse your luckstone before you pray");
    case PlanVerdict::Hindrance::Trouble: return Text::tr("Get out of trouble before you pray");
    case PlanVerdict::Hindrance::Record: return Text::tr("Be piously aligned before you pray");
    case PlanVerdict::Hindrance::NotSafe: return Text::tr("Make sure that prayer is safe before you pray");
    case PlanVerdict::Hindrance::None: break;
    }
    return {};
}

/// What the steps come to.
QString outcomeOfSteps(const PlanVerdict& verdict)
{
    const Plan& plan = verdict.plan;
    if (verdict.mayReach()) {
        return Text::tr("These may be enough. To be sure, add %1.").arg(shortfallText(verdict));
    }
    if (plan.obstacle == Obstacle::TooLittle) {
        return Text::tr("You still need %1. Piety keeps, so you can offer these now.").arg(shortfallText(verdict));
    }
    if (verdict.hindrance != PlanVerdict::Hindrance::None) {
        return hindranceText(verdict.hindrance) + u'.';
    }
    const QString count = format::counted(plan.steps.size(), Text::tr("offering"), Text::tr("offerings"));
    const QString end = verdict.request.goal == Goal::Gift ? Text::tr("The gift takes %1.")
                        : verdict.request.goal == Goal::Crown
                            ? Text::tr("After %1, pray with no trouble to be crowned.")
                            : Text::tr("After %1, prayer is safe.");
    return plan.goldLeft > 0 ? Text::tr("%1 It leaves you %2 gold.").arg(end.arg(count), format::number(plan.goldLeft))
                             : end.arg(count);
}

QString caveatsText(const PlanVerdict& verdict)
{
    const Plan& plan = verdict.plan;
    const auto isUndated = [](const PlanStep& step) {
        const auto* corpse = std::get_if<Corpse>(&step.offering);
        return corpse && !corpse->age;
    };
    const std::initializer_list<std::pair<bool, QString>> caveats{
        {verdict.assumesGifts && verdict.request.goal == Goal::Gift,
         Text::tr("This assumes %1 so far.")
             .arg(verdict.request.hero.gifts.least == 0
                      ? Text::tr("no gift")
                      : format::counted(verdict.request.hero.gifts.least, Text::tr("gift"), Text::tr("gifts")))},
        {plan.assumesLevel, Text::tr("You must be at least level %1.").arg(giftLevel)},
        {plan.assumesRecord, Text::tr("You must be piously aligned.")},
        {verdict.assumesNoDebt, Text::tr("Any anger or prayer timeout is paid off first.")},
        {verdict.place.altar == Altar::None, Text::tr("Use your own god's altar.")},
        {std::ranges::any_of(plan.steps, isUndated), Text::tr("The corpses must be fresh.")},
        {plan.waitingSaves.least > 0,
         Text::tr("Waiting out the timeout would save %1.").arg(format::number(plan.waitingSaves.least))},
    };
    QStringList sentences;
    for (const auto& [holds, sentence] : caveats) {
        if (holds) {
            sentences << sentence;
        }
    }
    return sentences.join(u' ');
}

Advice adviceWithNoSteps(const PlanVerdict& verdict)
{
    if (verdict.plan.obstacle != Obstacle::None) {
        return {Tone::Neutral,
                Text::tr("Say what you have"),
                {verdict.plan.shortfall > 0 ? Text::tr("It would take %1.").arg(shortfallText(verdict)) : QString()}};
    }
    if (verdict.hindrance != PlanVerdict::Hindrance::None) {
        return {Tone::Warning, hindranceText(verdict.hindrance), {Text::tr("You need offer nothing more.")}};
    }
    return {Tone::Good, verdict.request.goal == Goal::Crown ? Text::tr("Pray now, to be crowned")
                                                            : Text::tr("Prayer is safe already")};
}

Advice summaryOf(const PlanVerdict& verdict)
{
    const Plan& plan = verdict.plan;
    const QString toGo = toGoText(plan.pietyLacking);
    if (verdict.afterGift) {
        return {Tone::Neutral,
                Text::tr("After the gift"),
                {Text::tr("Then %1 more.").arg(format::number(verdict.afterGift->pietyLacking.most))}};
    }
    if (verdict.request.hero.piety.most < 0) {
        return {Tone::Danger, Text::tr("Your god is angry"), {Text::tr("Offerings go to that first.")}};
    }
    if (plan.openEnded) {
        return {Tone::Neutral, toGo, {Text::tr("First pay off what you owe.")}};
    }
    if (verdict.mayReach()) {
        return {Tone::Neutral,
                Text::tr("Perhaps within reach"),
                {Text::tr("%1 more makes it sure.").arg(format::number(plan.shortfall))}};
    }
    if (plan.obstacle == Obstacle::None) {
        return {verdict.isSure() ? Tone::Good : Tone::Neutral,
                Text::tr("Within reach"),
                {plan.pietyLacking.most > 0 ? toGo + u'.' : Text::tr("You have the piety.")}};
    }
    return {Tone::Neutral,
            plan.pietyLacking.most > 0 ? toGo : Text::tr("You have the piety"),
            {plan.steps.isEmpty() ? Text::tr("Say what you have.")
                                  : Text::tr("What you have is %1 short.").arg(format::number(plan.shortfall))}};
}

QString bandsText(Range piety, Rules rules)
{
    const qsizetype low = bandIndex(piety.least, rules);
    const qsizetype high = bandIndex(piety.most, rules);
    const QString first = bandName(bands(rules)[low]);
    const QString next = bandName(bands(rules)[high]);
    // "favours you deeply, or very deeply"
    const bool alike =
        next.count(u' ') > 1 && first.count(u' ') > 1 && first.section(u' ', 0, 1) == next.section(u' ', 0, 1);
    return high == low       ? first
           : high == low + 1 ? Text::tr("%1, or %2").arg(first, alike ? next.section(u' ', 2) : next)
                             : Text::tr("%1, or better").arg(first);
}

StepWords planStepWords(const PlanStep& step, Rules rules)
{
    StepWords words{step.offering, shortName(step.offering)};
    if (step.goesStale) {
        words.offer = Text::tr("%1 (too old by then)").arg(words.offer);
        words.tone = Tone::Warning;
    } else if (step.goldToDrop > 0) {
        words.offer = Text::tr("%1 (drop %2 first)").arg(words.offer, format::number(step.goldToDrop));
    }
    const auto said = std::ranges::find_if(step.messages, isOwnAltarResult, &Message::kind);
    if (step.effects == QList{Effect::Gift}) {
        words.result = Text::tr("the gift");
        words.reply = replyName(MessageKind::Gift);
        words.tone = std::max(words.tone, Tone::Good);
    } else if (step.effects.size() == 2 && step.effects.contains(Effect::Gift)
               && step.effects.contains(Effect::Piety)) {
        words.result = Text::tr("perhaps the gift");
        words.reply = Text::tr("a clover, or the gift");
    } else if (step.effects == QList{Effect::Piety}) {
        words.result =
            (step.piety.isExact() ? Text::tr("%1") : Text::tr("at least %1")).arg(format::number(step.piety.least));
        words.reply = bandsText(step.piety, rules);
    } else {
        words.result = Text::tr("pays %1").arg(step.effects.size() == 1 ? wordsFor(step.effects.first()).name
                                                                        : Text::tr("any debt"));
        words.reply = said != step.messages.end()              ? replyName(said->kind)
                      : step.effects.contains(Effect::Anger)   ? Text::tr("mollified, or only slightly")
                      : step.effects.contains(Effect::Timeout) ? Text::tr("hopeful, or reconciled")
                                                               : Text::tr("absolved, or only partially");
    }
    return words;
}

QStringList planWorking(const PlanVerdict& verdict)
{
    const State& hero = verdict.request.hero;
    const Plan& plan = verdict.plan;
    QStringList lines{
        Text::tr("From piety %1, alignment %2, timeout %3, base luck %4 and gifts %5, the goal lacks %6 piety.")
            .arg(format::range(hero.piety), format::range(hero.record), format::range(hero.timeout.bounds()),
                 format::range(hero.luck), format::range(hero.gifts), format::range(plan.pietyLacking)),
        Text::tr("Each offering pays only the first thing owed: anger at 1 for 1, then alignment at %1 a point, then "
                 "timeout at %2 a turn, and only then piety. What it overpays on those two is lost, but even 2 gold "
                 "pays off 1.")
            .arg(fiqhack::valuePerRecord)
            .arg(fiqhack::valuePerTurn),
        Text::tr("The plan spends the least food and gold, here %1 of value; then takes the fewest steps; then uses "
                 "the least corpse. It counts on no turns passing. The game takes your whole purse, so drop the rest.")
            .arg(format::number(plan.spent)),
        plan.provenBest ? QString() : Text::tr("With so many items, it is not proven to be the cheapest."),
        plan.leftOver.isEmpty() ? QString() : Text::tr("Left over: %1.").arg(offeringList(plan.leftOver)),
        sourceLine(verdict.request.rules, "pray.c, dosacrifice()")};
    lines.removeAll(QString());
    return lines;
}

/// The next thing to do, and what the plan comes to.
Advice leadOf(const PlanVerdict& verdict)
{
    const Plan& plan = verdict.plan;
    Advice advice = plan.steps.isEmpty() ? adviceWithNoSteps(verdict)
                    : plan.openEnded     ? debtAdvice(verdict)
                                         : Advice{Tone::Neutral, firstStepText(plan), {outcomeOfSteps(verdict)}};
    if (plan.obstacle == Obstacle::TooLittle && !plan.steps.isEmpty() && !plan.openEnded && !verdict.mayReach()) {
        advice.details << std::exchange(advice.headline, Text::tr("Not enough yet")) + u'.';
    }
    if (verdict.afterGift) {
        const qint64 later = verdict.afterGift->pietyLacking.most;
        advice.details << Text::tr("A gift comes first. After it, you need %1 more: %2 in all, and the timeout that "
                                   "the gift sets.")
                              .arg(format::number(later), format::number(later + plan.pietyLacking.most));
    }
    if (!plan.steps.isEmpty()) {
        advice.details << caveatsText(verdict);
    }
    if (verdict.onWrongAltar && (!plan.steps.isEmpty() || plan.obstacle == Obstacle::None)) {
        return {Tone::Danger,
                Text::tr("Not on this altar"),
                {Text::tr("On another god's altar, an offering could convert you. Go to your own.")}};
    }
    return advice;
}

} // namespace

GoalAnswer planAnswer(const PlanVerdict& verdict)
{
    GoalAnswer answer{.working = planWorking(verdict)};
    if (const auto obstacle = obstacleAdvice(verdict)) {
        answer.summary = *obstacle;
        answer.lead = {Tone::Neutral, obstacle->details.value(0).chopped(1)};
        return answer;
    }
    answer.summary = summaryOf(verdict);
    answer.lead = leadOf(verdict);
    const bool arrives = verdict.plan.obstacle == Obstacle::None && !verdict.plan.openEnded;
    answer.isFixed = !verdict.plan.openEnded && !verdict.afterGift && !verdict.assumesNoDebt;
    for (const PlanStep& step : verdict.plan.steps) {
        answer.steps << planStepWords(step, verdict.request.rules);
        const bool gift = step.effects.contains(Effect::Gift);
        answer.isFixed = answer.isFixed && step.effects.size() == 1;
        answer.reaches = gift && arrives ? verdict.request.hero.nextGiftAt().least
                         : gift          ? verdict.request.hero.nextGiftAt().least - verdict.plan.shortfall
                                         : step.piety.least;
    }
    if (verdict.afterGift && arrives && !verdict.afterGift->steps.isEmpty()) {
        answer.steps << StepWords{.offer = Text::tr("nothing, while you wait"),
                                  .result = Text::tr("ends the timeout"),
                                  .reply = Text::tr("or offer until reconciled")};
        for (const PlanStep& step : verdict.afterGift->steps) {
            answer.steps << planStepWords(step, verdict.request.rules);
        }
    }
    return answer;
}

} // namespace yendor::piety::words
