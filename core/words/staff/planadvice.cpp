#include "core/words/staff/planadvice.h"

#include "core/words/format.h"
#include "core/words/staff/outlookadvice.h"

#include <utility>

namespace yendor::staff::words {
namespace {

QString roundedTurns(double turns)
{
    return format::turns(qRound64(turns));
}

/// A chance that is known not to be nil, even if it is too small to compute.
QString slimChance(double chance)
{
    return format::percent(std::max(chance, 1e-9));
}

QString spreadText(const Forecast& forecast)
{
    const auto median = forecast.turns.percentile(0.5);
    const auto most = forecast.turns.percentile(0.9);
    if (!median) {
        return {};
    }
    if (forecast.turns.least() == forecast.turns.most() && forecast.means) {
        return Text::tr("Chance plays no part in the time.");
    }
    return most ? Text::tr("Half of all runs are done in %1, and nine in ten in %2.")
                      .arg(format::turns(*median), format::number(*most))
                : Text::tr("Half of all runs are done in %1.").arg(format::turns(*median));
}

QString nearTheTopText(const ChargeProblem& problem)
{
    return problem.isNearTheTop() ? Text::tr("Near 500, skip any apply that would overflow. It is easier to stop "
                                             "short, then top up as the Timeline says.")
                                  : QString();
}

QString rivalText(PlanVerdict::Rival rival, const Sweep& sweep)
{
    const RuleScore recommended = sweep.recommended.value_or(RuleScore());
    const RuleScore fastest = sweep.fastest.value_or(RuleScore());
    using enum PlanVerdict::Rival;
    switch (rival) {
    case NoneSure: return Text::tr("No rule is sure to store this much; try a lower goal.");
    case AnotherRecommended:
        return Text::tr("Recommended instead: apply at %1, for about %2 and %3 applies.")
            .arg(format::number(recommended.applyAt), roundedTurns(recommended.turns),
                 format::decimal(recommended.applies));
    case NoneQuicker: return Text::tr("No rule is quicker.");
    case OneQuicker: break;
    }
    return Text::tr("Applying at %1 saves %2, but takes %3 applies.")
        .arg(format::number(fastest.applyAt), roundedTurns(recommended.turns - fastest.turns),
             format::decimal(fastest.applies));
}

Advice outcomeAdvice(const PlanVerdict& verdict, const ChargePlan& plan)
{
    const ChargeProblem& problem = plan.problem;
    const Forecast& forecast = plan.forecast;
    const QString goal = format::number(problem.goal);
    const QString applyAt = format::number(plan.applyAt.value_or(0));
    const QString rival = rivalText(verdict.rival, plan.sweep);
    using enum PlanVerdict::Outcome;
    switch (verdict.outcome) {
    case AlreadyHeld: return {Tone::Good, Text::tr("The staff already holds %1 or more.").arg(goal)};
    case OutOfReach:
        return {Tone::Warning,
                Text::tr("%1 cannot be stored: the most is %2.").arg(goal).arg(plan.sweep.reach.mostStored),
                {obstacleText(plan.sweep.reach.obstacle, problem)}};
    case RuleFallsShort:
        return {
            Tone::Warning,
            Text::tr("Applying at %1 never stores %2: the most is %3.").arg(applyAt, goal).arg(plan.reach.mostStored),
            {obstacleText(plan.reach.obstacle, problem), rival}};
    case ByLuck:
    case Likely:
        return {verdict.outcome == Likely ? Tone::Neutral : Tone::Warning,
                (verdict.recommended
                     ? Text::tr("Apply whenever you have %1 energy, for a %2 chance of storing %3 within %4.")
                     : Text::tr("Applying at %1 has a %2 chance of storing %3 within %4."))
                    .arg(applyAt, slimChance(forecast.chance()), goal, format::turns(chargeHorizon)),
                {spreadText(forecast), rival, nearTheTopText(problem)}};
    case Sure: break;
    }
    const Forecast::Means means = forecast.means.value_or(Forecast::Means());
    const QString headline = verdict.recommended
                                 ? Text::tr("Apply whenever you have %1 energy, to store %2 in about %3.")
                                 : Text::tr("Applying at %1 energy stores %2 in about %3.");
    const QString effort = Text::tr("On average: %1 applies, and %2 energy leaked.")
                               .arg(format::decimal(means.applies), format::decimal(means.leaked));
    return {verdict.recommended ? Tone::Good : Tone::Neutral,
            headline.arg(applyAt, goal, roundedTurns(means.turns)),
            {effort + u' ' + rival, spreadText(forecast), nearTheTopText(problem)}};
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
        advice.details << Text::tr(
                              "This counts on a charge of only %1. It may be %2, and an overflow can kill, so check "
                              "the Timeline before each apply.")
                              .arg(format::number(charge->least), format::number(charge->most));
    }
    if (verdict.overflow) {
        const Advice warning = applyAdvice(*verdict.overflow);
        advice.tone = std::max(advice.tone, warning.tone);
        advice.details.prepend(Text::tr("Once that is past: %1").arg(std::exchange(advice.headline, warning.headline)));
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
