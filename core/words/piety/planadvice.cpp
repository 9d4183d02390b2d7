#include "core/words/piety/planadvice.h"

#include "core/piety/model/standing.h"
#include "core/piety/rules/fiqhack/rates.h"
#include "core/words/format.h"

namespace yendor::piety::words {
namespace {

QList<Offering> offeringsOf(const QList<PlanStep>& steps, bool forDebts)
{
    QList<Offering> offerings;
    for (const PlanStep& step : steps) {
        if ((step.effects.contains(Effect::Piety) || step.effects.contains(Effect::Gift)) != forDebts) {
            offerings << step.offering;
        }
    }
    return offerings;
}

QString stepsSentence(const Plan& plan)
{
    QStringList debts;
    for (const PlanStep& step : plan.steps) {
        if (const Effect effect = step.effects.first(); effect != Effect::Piety && effect != Effect::Gift) {
            debts << wordsFor(effect).name;
        }
    }
    debts.removeDuplicates();
    const QString first = offeringList(offeringsOf(plan.steps, true));
    const QString then = offeringList(offeringsOf(plan.steps, false));
    if (first.isEmpty()) {
        return Text::tr("Offer %1.").arg(then);
    }
    const QString paying = Text::tr("Pay off the %1 with %2").arg(format::list(debts), first);
    return then.isEmpty() ? paying + u'.' : Text::tr("%1, then offer %2.").arg(paying, then);
}

QString reachedText(Goal goal, bool withSteps)
{
    switch (goal) {
    case Goal::Gift: return Text::tr("The last step brings the gift, if an artifact is left to give.");
    case Goal::Crown:
        return withSteps ? Text::tr("Then pray, with no trouble, to be crowned.")
                         : Text::tr("Offer nothing: pray now, with no trouble, to be crowned.");
    case Goal::Prayer: break;
    }
    return withSteps ? Text::tr("Then prayer is safe.") : Text::tr("Offer nothing: prayer is safe already.");
}

/// "3 soldier ants, 5 rothes or 12 jackals"
QString inCorpses(qint64 value, const PlanRequest& request)
{
    QStringList counts;
    for (const char* name : {"soldier ant", "rothe", "jackal"}) {
        const qint64 each = appraise(*corpseNamed(name, {GameVersion::FiqHack}), request.hero.alignment,
                                     request.hero.race, request.rules)
                                .value.least;
        counts << format::counted((value + each - 1) / each, name, QString(name) + u's');
    }
    return Text::tr("%1, %2 or %3").arg(counts[0], counts[1], counts[2]);
}

QString shortfallText(const PlanRequest& request, const Plan& plan)
{
    if (plan.shortfall <= 0) {
        return {};
    }
    return Text::tr("The missing %1 is about %2, all fresh; or %3 gold.")
        .arg(format::number(plan.shortfall), inCorpses(plan.shortfall, request),
             format::number(plan.shortfall * goldPerValue));
}

QString waitingText(const PlanRequest& request, const Plan& plan)
{
    if (plan.waitingSaves.most == 0) {
        return {};
    }
    return plan.waitingSaves.isExact()
               ? Text::tr("Waiting %1 for the timeout to run out would save %2 of value.")
                     .arg(format::turns(request.hero.timeout.bounds().most), format::range(plan.waitingSaves))
               : Text::tr("While any timeout is left, each turn that you wait saves %1 of value.")
                     .arg(fiqhack::valuePerTurn);
}

/// The message which proves that nothing at all is owed.
QString stopSignal(const State& hero)
{
    if (hero.timeout.bounds().most == 0 && hero.record.most < 0) {
        return Text::tr("you feel absolved, and not just partially");
    }
    if (hero.timeout.bounds().most == 0 && hero.record.least >= 0 && hero.piety.most < 0) {
        return Text::tr("your god seems mollified, and not just slightly");
    }
    return Text::tr("you see a feeling of reconciliation or a clover");
}

Advice obstacleAdvice(const PlanRequest& request, const Plan& plan)
{
    const State& hero = request.hero;
    const auto blocked = [](const QString& headline, const QString& remedy) {
        return Advice{Tone::Warning, headline, {remedy}};
    };
    switch (plan.obstacle) {
    case Obstacle::OtherGame:
        return blocked(Text::tr("In NetHack gifts come by chance, so no plan is sure of one."), {});
    case Obstacle::AlreadyCrowned: return blocked(Text::tr("You are crowned already, and that happens only once."), {});
    case Obstacle::LevelTooLow:
        return blocked(Text::tr("No gift comes before level %1, and the ledger has you at level %2.")
                           .arg(giftLevel)
                           .arg(format::range(hero.level)),
                       Text::tr("If you are past that, set your level below."));
    case Obstacle::RecordTooLow:
        return blocked(Text::tr("Crowning needs a record of %1, and yours is %2.")
                           .arg(crownRecord)
                           .arg(format::range(hero.record)),
                       Text::tr("Kill hostile monsters until enlightenment says that you are piously aligned."));
    case Obstacle::LuckTooLow:
        return blocked(Text::tr("Your luck is negative, and you have too few things to offer to mend it."),
                       Text::tr("Each offering that goes to piety raises luck, however small it is."));
    case Obstacle::GiftInTheWay:
        return blocked(Text::tr("A gift at %1 would, or might, come first and set piety back to %2.")
                           .arg(format::range(hero.nextGiftAtOrBeyond()), format::number(pietyAfterGift)),
                       Text::tr("Take the gift, and plan again from there."));
    case Obstacle::None:
    case Obstacle::TooLittle: break;
    }
    if (plan.shortfall == 0) {
        return blocked(Text::tr("You have nothing to offer yet."),
                       Text::tr("List your corpses, food and gold, or paste your inventory."));
    }
    if (request.goal == Goal::Gift && !hero.gifts.isExact() && !plan.openEnded) {
        return blocked(Text::tr("The next gift needs %1 piety, since the number of your gifts is in doubt.")
                           .arg(format::range(hero.nextGiftAtOrBeyond())),
                       Text::tr("Give it in the ledger: for the starting hero, or as a change."));
    }
    const qint64 each =
        appraise(*corpseNamed("soldier ant", {GameVersion::FiqHack}), hero.alignment, hero.race, request.rules)
            .value.least;
    const QString ants = format::counted((plan.shortfall + each - 1) / each, Text::tr("more soldier ant"),
                                         Text::tr("more soldier ants"));
    return {Tone::Warning,
            (plan.openEnded ? Text::tr("Not enough yet: at least %1") : Text::tr("Not enough yet: about %1")).arg(ants),
            {shortfallText(request, plan),
             plan.steps.isEmpty() ? QString()
             : plan.openEnded     ? Text::tr("The steps only pay what you owe. Stop when %1.").arg(stopSignal(hero))
                                  : Text::tr("The steps come as near as what you have allows."),
             waitingText(request, plan)}};
}

QString assumptionsText(const PlanVerdict& verdict)
{
    const PlanRequest& request = verdict.request;
    const Plan& plan = verdict.plan;
    QStringList parts;
    if (std::ranges::any_of(plan.steps, &PlanStep::goesStale)) {
        parts << Text::tr("A corpse goes stale before its step, as marked below.");
    }
    if (std::ranges::any_of(plan.steps, [](const PlanStep& step) {
            const auto* corpse = std::get_if<Corpse>(&step.offering);
            return corpse && !corpse->age;
        })) {
        parts << Text::tr("Corpses of unknown age are taken to be fresh.");
    }
    if (verdict.place.altar == Altar::None && !plan.steps.isEmpty()) {
        parts << Text::tr("It must be on an altar of %1.").arg(request.hero.god().name());
    }
    if (verdict.assumesNoDebt && !plan.steps.isEmpty()) {
        parts << Text::tr("This is for a hero who has never prayed or offered.");
    }
    if (plan.assumesLevel) {
        parts << Text::tr("It needs you to be level %1.").arg(giftLevel);
    }
    if (plan.assumesRecord) {
        parts
            << Text::tr("It needs a record of %1 (piously aligned), which the ledger cannot confirm.").arg(crownRecord);
    }
    if (!plan.provenBest) {
        parts << Text::tr("With so many items the plan works, but is not proven to be the cheapest.");
    }
    return parts.join(u' ');
}

QString hindranceText(const PlanVerdict& verdict)
{
    switch (verdict.hindrance) {
    case PlanVerdict::Hindrance::Gehennom: return Text::tr("Leave Gehennom before you pray");
    case PlanVerdict::Hindrance::CursedLuckItem: return Text::tr("Drop or uncurse your luckstone before you pray");
    case PlanVerdict::Hindrance::Trouble: return Text::tr("Get out of trouble before you pray");
    case PlanVerdict::Hindrance::Record: return Text::tr("Be piously aligned before you pray");
    case PlanVerdict::Hindrance::NotSafe: return Text::tr("Prayer is not known to be safe, even so");
    case PlanVerdict::Hindrance::None: break;
    }
    return {};
}

/// For a plan that reaches its goal.
Advice stepsAdvice(const PlanVerdict& verdict)
{
    const PlanRequest& request = verdict.request;
    const Plan& plan = verdict.plan;
    const QString hindrance = hindranceText(verdict);
    if (plan.steps.isEmpty()) {
        const QString crowning = verdict.crowning.isPossible() ? Text::tr("As you are, a prayer may not crown you.")
                                                               : Text::tr("As you are, a prayer cannot crown you.");
        return hindrance.isEmpty()
                   ? Advice{Tone::Good, reachedText(request.goal, false)}
                   : Advice{Tone::Warning, hindrance, {request.goal == Goal::Crown ? crowning : QString()}};
    }
    const PlanStep& first = plan.steps.first();
    Advice advice{Tone::Good, first.goldToDrop > 0 ? Text::tr("Drop %1 gold, and offer the other %2")
                                                         .arg(format::number(first.goldToDrop),
                                                              format::number(*std::get<Gold>(first.offering).amount))
                              : std::holds_alternative<Gold>(first.offering)
                                  ? Text::tr("Offer your %1").arg(offeringName(first.offering))
                                  : Text::tr("Offer the %1").arg(offeringName(first.offering))};
    if (plan.openEnded) {
        advice.details << Text::tr("Then say what the game replied. Go on until %1.").arg(stopSignal(request.hero));
        return advice;
    }
    const bool mayEndEarly =
        std::ranges::count_if(plan.steps, [](const PlanStep& step) { return step.effects.contains(Effect::Gift); }) > 1;
    const QString end = !hindrance.isEmpty() ? hindrance + u'.'
                        : mayEndEarly        ? Text::tr("Stop when the gift comes, by the last step.")
                                             : reachedText(request.goal, true);
    advice.details << (plan.steps.size() > 1 ? stepsSentence(plan) + u' ' + end : end);
    return advice;
}

} // namespace

QString goalName(Goal goal)
{
    return goal == Goal::Gift    ? Text::tr("The next gift")
           : goal == Goal::Crown ? Text::tr("Crowning")
                                 : Text::tr("A safe prayer");
}

Advice planAdvice(const PlanVerdict& verdict)
{
    const PlanRequest& request = verdict.request;
    const Plan& plan = verdict.plan;
    const QString god = request.hero.god().name();
    const bool reached = plan.obstacle == Obstacle::None;
    Advice advice = reached ? stepsAdvice(verdict) : obstacleAdvice(request, plan);
    if (reached && !verdict.isSure()) {
        advice.tone = plan.openEnded ? Tone::Neutral : Tone::Warning;
    }
    if (verdict.onWrongAltar && (reached || !plan.steps.isEmpty())) {
        advice.details.prepend(plan.steps.isEmpty()
                                   ? advice.headline
                                   : Text::tr("Here, an offering could convert you. At an altar of %1:").arg(god));
        advice.headline = plan.steps.isEmpty() ? Text::tr("Step off this altar first") : Text::tr("Not on this altar");
        advice.tone = Tone::Danger;
    }
    advice.details
        << QString(assumptionsText(verdict) + u' ' + (reached ? waitingText(request, plan) : QString())).trimmed();
    return advice;
}

QString stepNote(const PlanStep& step, bool openEnded)
{
    QStringList notes;
    if (step.goldToDrop > 0) {
        notes << Text::tr("Drop %1 gold first.").arg(format::number(step.goldToDrop));
    }
    if (step.value == Range::exactly(1)
        && (step.effects == QList{Effect::Record} || step.effects == QList{Effect::Timeout})) {
        notes << Text::tr("Even this pays off 1.");
    }
    if (step.goesStale) {
        notes << Text::tr("Stale by this step.");
    }
    if (openEnded && step.cleared.least >= slightChance) {
        notes << Text::tr("Debts cleared by now: %1.").arg(chanceText(step.cleared));
    }
    return notes.join(u' ');
}

QString leftOverText(const Plan& plan)
{
    QList<Offering> left = plan.leftOver;
    if (plan.goldLeft > 0) {
        left.prepend(Gold{static_cast<int>(plan.goldLeft)});
    }
    QStringList parts;
    if (!plan.steps.isEmpty()) {
        parts << (left.isEmpty() ? Text::tr("Nothing is left over but what you keep.")
                                 : Text::tr("Left over: %1.").arg(offeringList(left)));
    }
    if (!plan.unusable.isEmpty()) {
        parts
            << Text::tr("Not used, being harmful, worthless or of unknown value: %1.").arg(offeringList(plan.unusable));
    }
    return parts.join(u' ');
}

QStringList planWorking(const PlanRequest& request, const Plan& plan)
{
    const State& hero = request.hero;
    return {
        Text::tr("Now: piety %1, record %2, timeout %3, base luck %4, gifts %5. The goal lacks %6 piety.")
            .arg(format::range(hero.piety), format::range(hero.record), format::range(hero.timeout.bounds()),
                 format::range(hero.luck), format::range(hero.gifts), format::range(plan.pietyLacking)),
        Text::tr(
            "Each offering pays only the first thing owed: anger at 1 for 1, then record at %1 a point, then timeout "
            "at %2 a turn, and only then piety. What it overpays on record or timeout is lost.")
            .arg(fiqhack::valuePerRecord)
            .arg(fiqhack::valuePerTurn),
        Text::tr(
            "The best plan spends the least food and gold, corpses being free, and then takes the fewest steps. This "
            "one spends %1 of value in %2.")
            .arg(format::number(plan.spent), format::counted(plan.steps.size(), Text::tr("step"), Text::tr("steps"))),
        Text::tr(
            "It offers gold at most four times, counts on no turns passing, and holds at both ends of the range of "
            "piety. The game takes all the gold in your purse, so drop the rest first."),
        sourceLine(request.rules, "pray.c, dosacrifice()"),
    };
}

} // namespace yendor::piety::words
