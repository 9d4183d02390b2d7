#include "core/words/staff/comparisonadvice.h"

#include "core/words/format.h"
#include "core/words/staff/planadvice.h"

namespace yendor::staff::words {
namespace {

QString enchantmentOf(const Comparison::Row& row)
{
    return format::signedNumber(row.staff.enchantment);
}

} // namespace

Advice comparisonAdvice(const ComparisonVerdict& verdict, const Comparison& comparison)
{
    using enum ComparisonVerdict::Outcome;
    const int goal = comparison.problem.goal;
    if (verdict.outcome == OutOfReach || verdict.outcome == NoneSure) {
        const Reach& reach = verdict.fullest.charging.reach;
        ChargeProblem problem = comparison.problem;
        problem.staff = verdict.fullest.staff;
        return {Tone::Warning,
                verdict.outcome == NoneSure
                    ? Text::tr("No enchantment is sure to store %1.").arg(goal)
                    : Text::tr("No enchantment can store %1: the most is %2.").arg(goal).arg(reach.mostStored),
                {obstacleText(reach.obstacle, problem)}};
    }

    QStringList fallShort;
    for (const Comparison::Row& row : verdict.fallShort) {
        fallShort << Text::tr("%1 for a %2").arg(format::number(row.charging.reach.mostStored), enchantmentOf(row));
    }
    QStringList unsure;
    for (const Comparison::Row& row : verdict.unsure) {
        unsure << enchantmentOf(row);
    }
    const bool choice = verdict.outcome == SteadyOrStrong;
    return {
        Tone::Neutral,
        choice ? Text::tr("%1 to keep a charge longest, %2 to hit hardest.")
                     .arg(enchantmentOf(*comparison.steadiest), enchantmentOf(*comparison.strongest))
               : Text::tr("%1 suits this hero best.").arg(enchantmentOf(*comparison.steadiest)),
        {(choice ? Text::tr("Either stores %1 from empty in about %2.")
                 : Text::tr("It stores %1 from empty in about %2, and no staff as quick keeps a charge longer."))
             .arg(format::number(goal), format::turns(qRound64(comparison.steadiest->charging.fastest->turns))),
         fallShort.isEmpty() ? QString() : Text::tr("Charging stops at %1.").arg(format::list(fallShort)),
         unsure.isEmpty()
             ? QString()
             : Text::tr("At %1 it may not finish within %2.").arg(format::list(unsure), format::turns(chargeHorizon))}};
}

QStringList comparisonWorking(const Comparison& comparison, int row)
{
    const auto& [staff, charging, other] = comparison.rows[row];
    ChargeProblem problem = comparison.problem;
    problem.staff = staff;
    const QString time =
        charging.isSure() ? Text::tr("Applying at %1 takes %2 turns and %3 applies on average.")
                                .arg(format::number(charging.rule->applyAt), format::decimal(charging.rule->turns),
                                     format::decimal(charging.rule->applies))
        : charging.rule
            ? Text::tr("No rule is sure to reach the goal within %1.").arg(format::turns(chargeHorizon))
            : Text::tr("The most that it can store is %1. %2")
                  .arg(format::number(charging.reach.mostStored), obstacleText(charging.reach.obstacle, problem));
    const QString blows = staff.alwaysLeaks() ? Text::tr("Blows: %2, since each first leaks and then uses %1")
                                              : Text::tr("Blows: 500 / %1, rounded up = %2");
    return QStringList{Text::tr("At %1. %2").arg(format::signedNumber(staff.enchantment), time)} + staffWorking(staff)
           << blows.arg(staff.meleeBonus()).arg(blowsWhenFull(staff))
           << Text::tr("Cap after one more overflow: %1").arg(capSum(staff.overflowed()));
}

} // namespace yendor::staff::words
