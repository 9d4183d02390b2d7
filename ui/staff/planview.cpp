#include "ui/staff/planview.h"

#include "core/words/format.h"

namespace yendor::ui::staffpage {
namespace {

QString roundedTurns(double turns)
{
    return format::turns(qRound64(turns));
}

bool isSureRule(const std::optional<staff::RuleScore>& rule)
{
    return rule && rule->verdict == staff::RuleScore::Verdict::Sure;
}

/// A chance that is known not to be nil, even if it is too small to compute.
QString slimChance(double chance)
{
    return format::percent(std::max(chance, 1e-9));
}

QString spreadText(const staff::Forecast& forecast)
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

/// How the rule shown stands beside the others.
QString rivalText(const staff::ChargePlan& plan)
{
    const staff::Sweep& sweep = plan.sweep;
    if (!isSureRule(sweep.recommended)) {
        return Text::tr("No rule is sure to store this much; try a lower goal.");
    }
    if (plan.applyAt != sweep.recommended->applyAt) {
        return Text::tr("Recommended instead: apply at %1, for about %2 and %3 applies.")
            .arg(format::number(sweep.recommended->applyAt), roundedTurns(sweep.recommended->turns),
                 format::decimal(sweep.recommended->applies));
    }
    return sweep.fastest->turns > sweep.recommended->turns - 0.5
               ? Text::tr("No rule is quicker.")
               : Text::tr("Applying at %1 saves %2, but takes %3 applies.")
                     .arg(format::number(sweep.fastest->applyAt),
                          roundedTurns(sweep.recommended->turns - sweep.fastest->turns),
                          format::decimal(sweep.fastest->applies));
}

QString nearTheTopText(const staff::ChargeProblem& problem)
{
    return problem.isNearTheTop() ? Text::tr("Near 500, skip any apply that would overflow. It is easier to stop "
                                             "short, then top up as the Timeline says.")
                                  : QString();
}

QString noPlanText(const staff::ChargePlan& plan)
{
    return plan.problem.stored >= plan.problem.goal ? Text::tr("There is nothing to charge.")
                                                    : Text::tr("The goal is out of reach.");
}

/// A series for each unbroken run of rules that have a mean. One line through them all would give the others a mean
/// too.
QList<ChartSeries> meanTurnsSeries(const staff::Sweep& sweep)
{
    QList<ChartSeries> runs;
    for (const staff::RuleScore& rule : sweep.rules) {
        if (!isSureRule(rule) || rule.turns <= 0) {
            continue;
        }
        if (runs.isEmpty() || qRound(runs.last().points.last().x()) != rule.applyAt - 1) {
            runs << ChartSeries{.kind = ChartSeries::Kind::Scatter, .style = 0};
        } else {
            runs.last().kind = ChartSeries::Kind::Line;
        }
        runs.last().points << QPointF(rule.applyAt, rule.turns);
        runs.last().notes
            << Text::tr("%1 applies, %2 leaked").arg(format::decimal(rule.applies), format::decimal(rule.leaked));
    }
    return runs;
}

} // namespace

QString obstacleText(staff::Obstacle obstacle, const staff::ChargeProblem& problem)
{
    const staff::Staff& staff = problem.staff;
    using enum staff::Obstacle;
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

Advice planVerdict(const staff::ChargePlan& plan)
{
    const staff::ChargeProblem& problem = plan.problem;
    const QString goal = format::number(problem.goal);
    if (problem.stored >= problem.goal) {
        return {Tone::Good, Text::tr("The staff already holds %1 or more.").arg(goal)};
    }
    if (!plan.sweep.reach.isReachable() && (!plan.applyAt || !plan.reach.isReachable())) {
        return {Tone::Warning,
                Text::tr("%1 cannot be stored: the most is %2.").arg(goal).arg(plan.sweep.reach.mostStored),
                {obstacleText(plan.sweep.reach.obstacle, problem)}};
    }
    const QString applyAt = format::number(plan.applyAt.value_or(0));
    if (!plan.reach.isReachable()) {
        return {
            Tone::Warning,
            Text::tr("Applying at %1 never stores %2: the most is %3.").arg(applyAt, goal).arg(plan.reach.mostStored),
            {obstacleText(plan.reach.obstacle, problem), rivalText(plan)}};
    }
    const staff::Forecast& forecast = plan.forecast;
    const bool recommended = plan.sweep.recommended && plan.applyAt == plan.sweep.recommended->applyAt;
    if (!forecast.means) {
        const QString headline =
            recommended ? Text::tr("Apply whenever you have %1 energy, for a %2 chance of storing %3 within %4.")
                        : Text::tr("Applying at %1 has a %2 chance of storing %3 within %4.");
        return {forecast.chance() > 0.99 ? Tone::Neutral : Tone::Warning,
                headline.arg(applyAt, slimChance(forecast.chance()), goal, format::turns(staff::chargeHorizon)),
                {spreadText(forecast), rivalText(plan), nearTheTopText(problem)}};
    }
    const QString headline = recommended ? Text::tr("Apply whenever you have %1 energy, to store %2 in about %3.")
                                         : Text::tr("Applying at %1 energy stores %2 in about %3.");
    const QString effort = Text::tr("On average: %1 applies, and %2 energy leaked.")
                               .arg(format::decimal(forecast.means->applies), format::decimal(forecast.means->leaked));
    const QStringList details{effort + u' ' + rivalText(plan), spreadText(forecast), nearTheTopText(problem)};
    return {recommended ? Tone::Good : Tone::Neutral, headline.arg(applyAt, goal, roundedTurns(forecast.means->turns)),
            details};
}

QStringList planWorking(const staff::ChargePlan& plan)
{
    const staff::ChargeProblem& problem = plan.problem;
    QStringList lines{
        Text::tr("You start with %1 of %2 energy and %3 stored, and do nothing but charge. On each turn you apply if "
                 "you have the rule's energy and the staff would take some without overflowing; otherwise you wait.")
            .arg(format::number(problem.energy), format::number(problem.maxEnergy), format::number(problem.stored)),
        Text::tr("The odds are computed from apply to apply over every regeneration roll, for up to %1.")
            .arg(format::turns(staff::chargeHorizon))};
    if (plan.forecast.means) {
        lines << Text::tr("Means: %1 turns, %2 applies, %3 energy leaked")
                     .arg(format::decimal(plan.forecast.means->turns, 4),
                          format::decimal(plan.forecast.means->applies, 4),
                          format::decimal(plan.forecast.means->leaked, 4));
    }
    if (const auto& fastest = plan.sweep.fastest) {
        lines << Text::tr("Recommended: the rule with the fewest applies of those within %1 × %2 = %3 turns")
                     .arg(format::decimal(staff::recommendedSlack, 2), format::decimal(fastest->turns),
                          format::decimal(staff::recommendedSlack * fastest->turns));
    }
    return lines + staffWorking(problem.staff);
}

ChartData sweepChart(const staff::ChargePlan& plan)
{
    ChartData chart{.x = {.title = Text::tr("Energy at which to apply")},
                    .y = {.title = Text::tr("Mean turns"), .includeZero = true},
                    .series = meanTurnsSeries(plan.sweep),
                    .emptyText = plan.sweep.recommended && plan.problem.stored < plan.problem.goal
                                     ? Text::tr("No rule is sure to reach the goal, so none has a mean time.")
                                     : noPlanText(plan)};
    if (chart.series.isEmpty()) {
        return chart;
    }
    if (!std::ranges::all_of(plan.sweep.rules, isSureRule)) {
        chart.x.title = Text::tr("Energy at which to apply (far slower rules are left out)");
    }
    const int recommended = plan.sweep.recommended->applyAt;
    chart.verticalLines = {
        {static_cast<double>(recommended), Text::tr("Recommended: %1").arg(recommended), Tone::Good}};
    if (plan.applyAt != recommended) {
        chart.verticalLines << ChartLine{.value = static_cast<double>(*plan.applyAt),
                                         .label = Text::tr("Yours: %1").arg(*plan.applyAt),
                                         .alwaysInView = *plan.applyAt <= plan.sweep.rules.last().applyAt};
    }
    return chart;
}

ChartData storedChart(const staff::ChargePlan& plan)
{
    ChartSeries spread{.name = Text::tr("10th to 90th percentile"), .kind = ChartSeries::Kind::StepBand, .style = 0};
    ChartSeries median{.name = Text::tr("Median"), .kind = ChartSeries::Kind::Step, .style = 0};
    for (const staff::ChargeBand& band : plan.bands) {
        spread.points << QPointF(band.turn, band.p10);
        spread.upper << QPointF(band.turn, band.p90);
        median.points << QPointF(band.turn, band.median);
    }
    return {.x = {.title = Text::tr("Turns spent")},
            .y = {.title = Text::tr("Stored"), .includeZero = true},
            .series = {spread, median},
            .horizontalLines = {{static_cast<double>(plan.problem.goal), Text::tr("Goal: %1").arg(plan.problem.goal)}},
            .emptyText = noPlanText(plan)};
}

ChartData doneChart(const staff::ChargePlan& plan)
{
    const Distribution& turns = plan.forecast.turns;
    ChartSeries done{.name = Text::tr("Chance of being done"), .kind = ChartSeries::Kind::Step};
    if (!plan.bands.isEmpty()) {
        constexpr double tail = 1e-4;
        const qint64 first = turns.percentile(tail).value_or(1) - 1;
        const qint64 last = turns.percentile(1 - tail).value_or(staff::chargeHorizon - 1) + 1;
        for (qint64 turn = first; turn <= last; ++turn) {
            if (turn == first || turn == last || turns.chanceOf(turn) > 0) {
                done.points << QPointF(static_cast<double>(turn), turns.chanceAtMost(turn));
            }
        }
    }
    return {.x = {.title = Text::tr("Turns spent")},
            .y = {.title = Text::tr("Done by then"),
                  .format = ChartAxis::Format::Percent,
                  .least = 0,
                  .most = plan.forecast.chance() > 0.5 ? std::optional(1.0) : std::nullopt},
            .series = {done},
            .emptyText = noPlanText(plan)};
}

QList<Column> ruleColumns()
{
    return {{Text::tr("Apply at"), Qt::AlignRight},
            {Text::tr("Mean turns"), Qt::AlignRight},
            {Text::tr("Applies"), Qt::AlignRight},
            {Text::tr("Leaked"), Qt::AlignRight},
            {Text::tr("Remark")}};
}

QList<TableModel::Row> ruleRows(const staff::Sweep& sweep)
{
    const auto mean = [](double value) { return Cell{.text = format::decimal(value), .sortKey = value}; };
    QList<TableModel::Row> rows;
    for (const staff::RuleScore& rule : sweep.rules) {
        TableModel::Row row{Cell::number(rule.applyAt)};
        if (!isSureRule(rule)) {
            const bool never = rule.verdict == staff::RuleScore::Verdict::Unreachable;
            row << Cell{} << Cell{} << Cell{}
                << Cell{.text = never ? Text::tr("Never gets there") : Text::tr("Far slower, or may stall"),
                        .muted = true};
        } else {
            row << mean(rule.turns) << mean(rule.applies) << mean(rule.leaked);
            if (rule.applyAt == sweep.recommended->applyAt) {
                row << Cell{.text = Text::tr("Recommended"), .tone = Tone::Good};
            } else if (rule.applyAt == sweep.fastest->applyAt) {
                row << Cell{.text = Text::tr("Quickest")};
            }
        }
        rows << row;
    }
    return rows;
}

} // namespace yendor::ui::staffpage
