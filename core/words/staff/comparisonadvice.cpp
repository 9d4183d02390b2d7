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

    const QString time = format::turns(qRound64(comparison.steadiest->charging.rule->turns));
    if (verdict.outcome == OneBest) {
        return {Tone::Good,
                Text::tr("%1 suits this hero best").arg(enchantmentOf(*comparison.steadiest)),
                {Text::tr("It stores %1 from empty in about %2, and none as quick keeps a charge longer.")
                     .arg(goal)
                     .arg(time)}};
    }
    return {Tone::Good,
            Text::tr("%1 keeps a charge longest, and %2 hits hardest")
                .arg(enchantmentOf(*comparison.steadiest), enchantmentOf(*comparison.strongest)),
            {Text::tr("That is among those that can store %1. Either takes about %2.").arg(goal).arg(time)}};
}

Advice enchantmentRemark(const Comparison& comparison, const Comparison::Row& row)
{
    const auto is = [&](const std::optional<Comparison::Row>& chosen) { return chosen && chosen->staff == row.staff; };
    if (is(comparison.steadiest)) {
        return {Tone::Good, is(comparison.strongest) ? Text::tr("Best") : Text::tr("Keeps longest")};
    }
    if (is(comparison.strongest)) {
        return {Tone::Good, Text::tr("Hits hardest")};
    }
    if (!row.charging.rule) {
        return {Tone::Warning, Text::tr("Stores only %1").arg(row.charging.reach.mostStored)};
    }
    return row.charging.isSure() ? Advice() : Advice{Tone::Warning, Text::tr("Needs luck")};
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
           << Text::tr("One apply takes %1 of your %2 energy. By %3 the cap is %4.")
                  .arg(format::number(staff.absorbed(problem.maxEnergy)), format::number(problem.maxEnergy),
                       readingText(staff.reread().reading), format::number(staff.reread().cap()))
           << blows.arg(staff.meleeBonus()).arg(blowsWhenFull(staff))
           << Text::tr("Cap after one more overflow: %1").arg(capSum(staff.overflowed()));
}

} // namespace yendor::staff::words
