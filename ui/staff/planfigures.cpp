#include "ui/staff/planfigures.h"

#include "core/words/format.h"

namespace yendor::ui::staffpage {
namespace {

/// A series for each unbroken run of rules that have a mean. One line through them all would give the others a mean
/// too.
QList<ChartSeries> meanTurnsSeries(const Sweep& sweep)
{
    QList<ChartSeries> runs;
    for (const RuleScore& rule : sweep.rules) {
        if (!rule.isSure() || rule.turns <= 0) {
            continue;
        }
        if (runs.isEmpty() || qRound(runs.last().points.last().x()) != rule.applyAt - 1) {
            runs << ChartSeries{.style = 0};
        }
        runs.last().points << QPointF(rule.applyAt, rule.turns);
        runs.last().notes
            << Text::tr("%1 applies, %2 leaked").arg(format::decimal(rule.applies), format::decimal(rule.leaked));
    }
    return runs;
}

} // namespace

ChartData sweepChart(const ChargePlan& plan)
{
    ChartData chart{.x = {.title = Text::tr("Energy at which you apply")},
                    .y = {.title = Text::tr("Turns to charge"), .includeZero = true},
                    .series = meanTurnsSeries(plan.sweep),
                    .emptyText = Text::tr("No rule is sure to reach the goal.")};
    if (chart.series.isEmpty()) {
        return chart;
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

ChartData storedChart(const ChargePlan& plan)
{
    ChartSeries spread{.name = Text::tr("8 runs in 10"), .kind = ChartSeries::Kind::StepBand, .style = 0};
    ChartSeries median{.name = Text::tr("typical"), .kind = ChartSeries::Kind::Step, .style = 0};
    for (const ChargeBand& band : plan.bands) {
        spread.points << QPointF(band.turn, band.p10);
        spread.upper << QPointF(band.turn, band.p90);
        median.points << QPointF(band.turn, band.median);
    }
    return {.x = {.title = Text::tr("Turns spent")},
            .y = {.title = Text::tr("Stored"), .includeZero = true},
            .series = {spread, median},
            .horizontalLines = {{static_cast<double>(plan.problem.goal), Text::tr("Goal: %1").arg(plan.problem.goal)}}};
}

ChartData doneChart(const ChargePlan& plan)
{
    const Distribution& turns = plan.forecast.turns;
    ChartSeries done{.name = Text::tr("Chance of being done"), .kind = ChartSeries::Kind::Step};
    if (!plan.bands.isEmpty()) {
        constexpr double tail = 1e-4;
        const qint64 first = turns.percentile(tail).value_or(1) - 1;
        const qint64 last = turns.percentile(1 - tail).value_or(chargeHorizon - 1) + 1;
        for (qint64 turn = first; turn <= last; ++turn) {
            if (turn == first || turn == last || turns.chanceOf(turn) > 0) {
                done.points << QPointF(static_cast<double>(turn), turns.chanceAtMost(turn));
            }
        }
    }
    return {.x = {.title = Text::tr("Turns spent")},
            .y = {.title = Text::tr("Chance of being done"),
                  .format = ChartAxis::Format::Percent,
                  .least = 0,
                  .most = plan.forecast.chance() > 0.5 ? std::optional(1.0) : std::nullopt},
            .series = {done}};
}

QList<Column> ruleColumns()
{
    return {{Text::tr("Apply at"), Qt::AlignRight},
            {Text::tr("Mean turns"), Qt::AlignRight},
            {Text::tr("Applies"), Qt::AlignRight},
            {Text::tr("Leaked"), Qt::AlignRight},
            {Text::tr("Remark")}};
}

QList<TableModel::Row> ruleRows(const Sweep& sweep)
{
    const auto mean = [](double value) { return Cell{.text = format::decimal(value), .sortKey = value}; };
    QList<TableModel::Row> rows;
    for (const RuleScore& rule : sweep.rules) {
        TableModel::Row row{Cell::number(rule.applyAt)};
        if (!rule.isSure()) {
            const bool never = rule.verdict == RuleScore::Verdict::Unreachable;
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
