#include "core/words/staff/planadvice.h"

#include "core/words/format.h"
#include "core/words/staff/outlookadvice.h"

namespace yendor::staff::words {
namespace {

QString roundedTurns(double turns)
{
    return format::turns(qRound64(turns));
}

/// The chance is known not to be nil, even if it is too small to compute.
QString luckText(const ChargePlan& plan, bool likely)
{
    const double chance = plan.forecast.chance();
    const QString sentence = likely ? Text::tr("Applying at %1 almost certainly stores %2 within %3.")
                             : chance < 0.01
                                 ? Text::tr("Applying at %1 has less than one chance in 100 of storing %2 within %3.")
                                 : Text::tr("Applying at %1 stores %2 within %3 only %4 of the time.");
    const QString filled = sentence.arg(format::number(plan.applyAt.value_or(0)), format::number(plan.problem.goal),
                                        format::turns(chargeHorizon));
    return likely || chance < 0.01 ? filled : filled.arg(format::percent(chance, 0));
}

QString spreadText(const Forecast& forecast)
{
    const auto median = forecast.turns.percentile(0.5);
    const auto most = forecast.turns.percentile(0.9);
    if (!median || median == most) {
        return {};
    }
    return most ? Text::tr("Half of all runs are done within %1, and 90% within %2.")
                      .arg(format::turns(*median), format::number(*most))
                : Text::tr("Half of all runs are done within %1.").arg(format::turns(*median));
}

QString rivalText(PlanVerdict::Rival rival, const Sweep& sweep)
{
    const RuleScore recommended = sweep.recommended.value_or(RuleScore());
    const RuleScore fastest = sweep.fastest.value_or(RuleScore());
    using enum PlanVerdict::Rival;
    switch (rival) {
    case NoneSure: return Text::tr("No rule is sure to store this much. Try a lower goal.");
    case AnotherRecommended:
        return Text::tr("The best rule is to apply at %1, which takes about %2 and %3.")
            .arg(format::number(recommended.applyAt), roundedTurns(recommended.turns),
                 appliesText(qRound64(recommended.applies)));
    case NoneQuicker: return Text::tr("No rule is quicker.");
    case OneQuicker: break;
    }
    if (recommended.turns - fastest.turns < 1) {
        return Text::tr("No rule is a whole turn quicker.");
    }
    return Text::tr("Applying at %1 energy saves %2, but takes %3.")
        .arg(format::number(fastest.applyAt), roundedTurns(recommended.turns - fastest.turns),
             appliesText(qRound64(fastest.applies)));
}

Advice outcomeAdvice(const PlanVerdict& verdict, const ChargePlan& plan)
{
    const ChargeProblem& problem = plan.problem;
    const Forecast& forecast = plan.forecast;
    const QString goal = format::number(problem.goal);
    const QString rule = Text::tr("Apply at %1 energy").arg(format::number(plan.applyAt.value_or(0)));
    const QString rival = rivalText(verdict.rival, plan.sweep);
    using enum PlanVerdict::Outcome;
    switch (verdict.outcome) {
    case AlreadyHeld:
        return {Tone::Neutral,
                Text::tr("Nothing to charge"),
                {Text::tr("It already holds %1 or more. Raise the goal, or plan from empty.").arg(goal)}};
    case OutOfReach:
        return {Tone::Warning,
                Text::tr("It stops at %1").arg(plan.sweep.reach.mostStored),
                {obstacleText(plan.sweep.reach.obstacle, problem)}};
    case RuleFallsShort:
        return {Tone::Warning,
                Text::tr("That rule stops at %1").arg(plan.reach.mostStored),
                {obstacleText(plan.reach.obstacle, problem), rival}};
    case ByLuck:
    case Likely:
        return {verdict.outcome == Likely ? Tone::Neutral : Tone::Warning,
                verdict.outcome == Likely ? rule : Text::tr("Only with luck"),
                {luckText(plan, verdict.outcome == Likely), spreadText(forecast), rival}};
    case Sure: break;
    }
    const Forecast::Means means = forecast.means.value_or(Forecast::Means());
    QString reason =
        Text::tr("Charging from %1 to %2 takes about %3 and %4.")
            .arg(format::number(problem.stored), goal, roundedTurns(means.turns), appliesText(qRound64(means.applies)));
    if (const qint64 leaked = qRound64(means.leaked); leaked >= 5) {
        reason += u' ' + Text::tr("About %1 energy leaks on the way.").arg(format::number(leaked));
    }
    return {verdict.recommended ? Tone::Good : Tone::Neutral,
            rule,
            {reason, (spreadText(forecast) + u' ' + rival).trimmed()}};
}

} // namespace

QString obstacleText(Obstacle obstacle, const ChargeProblem& problem)
{
    const Staff& staff = problem.staff;
    using enum Obstacle;
    switch (obstacle) {
    case None: break;
    case AboveCapacity: return Text::tr("The staff holds no more than 500.");
    case NoAbsorption:
        return staff.cap() == 0
                   ? Text::tr("The staff absorbs nothing: its cap is %1.").arg(capSum(staff))
                   : Text::tr("The staff takes %1% of your energy, which comes to nothing.").arg(staff.sharePercent());
    case AboveMaxEnergy: return Text::tr("Your energy never rises above %1.").arg(format::number(problem.maxEnergy));
    case NoRegeneration: return Text::tr("Energy does not come back while you are Stressed or worse.");
    case Leaks:
        return staff.alwaysLeaks()
                   ? Text::tr("At %1 every apply first leaks %2% of the charge.")
                         .arg(format::signedNumber(staff.enchantment), format::number(staff.leakPercent()))
                   : Text::tr("The waits for energy are longer than %1, so applies first leak %2% of the charge.")
                         .arg(format::turns(staff.idleLimit()), format::number(staff.leakPercent()));
    case Overflow: return Text::tr("Every apply that would get there would also overflow.");
    }
    return {};
}

Advice planAdvice(const PlanVerdict& verdict, const ChargePlan& plan)
{
    Advice advice = outcomeAdvice(verdict, plan);
    if (const auto charge = verdict.unsureCharge) {
        advice.tone = std::max(advice.tone, Tone::Warning);
        advice.details
            << Text::tr("It may hold as much as %1, so check the Simulator before each apply.").arg(charge->most);
    } else if (verdict.needsCare) {
        advice.tone = std::max(advice.tone, Tone::Warning);
        advice.details << Text::tr("The last applies could overflow, so check the Simulator before each.");
    }
    if (verdict.overflow) {
        Advice warning = applyAdvice(*verdict.overflow);
        if (verdict.outcome == PlanVerdict::Outcome::Sure) {
            warning.details << Text::tr("Once there is room, apply at %1 energy.").arg(plan.applyAt.value_or(0)) + u' '
                                   + advice.details.value(0);
        }
        advice = warning;
    }
    if (verdict.dissent) {
        addDissent(advice, *verdict.dissent);
    }
    return advice;
}

QStringList planWorking(const ChargePlan& plan)
{
    const ChargeProblem& problem = plan.problem;
    QStringList lines{
        Text::tr("You start with %1 of %2 energy and %3 stored, and do nothing but charge. On each turn you apply if "
                 "you have the rule's energy and the staff would take some without overflowing; otherwise you wait.")
            .arg(format::number(problem.energy), format::number(problem.maxEnergy), format::number(problem.stored)),
        Text::tr("The odds are computed from apply to apply over every regeneration roll, for up to %1.")
            .arg(format::turns(chargeHorizon))};
    if (plan.forecast.means) {
        lines << Text::tr("Means: %1 turns, %2 applies, %3 energy leaked")
                     .arg(format::decimal(plan.forecast.means->turns, 4),
                          format::decimal(plan.forecast.means->applies, 4),
                          format::decimal(plan.forecast.means->leaked, 4));
    }
    if (const auto& fastest = plan.sweep.fastest) {
        lines << Text::tr("Recommended: the rule with the fewest applies of those within %1 × %2 = %3 turns")
                     .arg(format::decimal(recommendedSlack, 2), format::decimal(fastest->turns),
                          format::decimal(recommendedSlack * fastest->turns));
    }
    return lines + staffWorking(problem.staff);
}

} // namespace yendor::staff::words
