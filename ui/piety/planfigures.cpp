#include "ui/piety/planfigures.h"

#include "core/piety/plan/giftforecast.h"
#include "core/piety/plan/prayerforecast.h"
#include "core/words/format.h"
#include "core/words/piety/offeringnames.h"

namespace yendor::ui::pietypage {

QList<TableModel::Row> stepRows(const QList<StepWords>& steps)
{
    QList<TableModel::Row> rows;
    for (const StepWords& step : steps) {
        const bool isNext = rows.isEmpty();
        const bool isReward = step.tone == Tone::Good;
        rows << TableModel::Row{{.text = step.offer, .tone = isReward ? Tone::Neutral : step.tone, .bold = isNext},
                                {.text = step.result, .tone = isReward ? step.tone : Tone::Neutral, .chip = isReward},
                                {.text = step.reply, .muted = !isNext}};
    }
    return rows;
}

ChartData prayerChart(const Knowledge& now, const PrayerVerdict& verdict, Trouble trouble)
{
    ChartData chart{.x = {Text::tr("Turns from now"), ChartAxis::Format::Ahead},
                    .y = {.title = Text::tr("Safe"), .format = ChartAxis::Format::Percent, .least = 0, .most = 1}};
    for (const Trouble each : valuesOf<Trouble>()) {
        chart.series << ChartSeries{
            .name = troubleName(each), .points = prayerForecast(now, verdict, each), .filled = each == trouble};
    }
    if (const qint64 wait = verdict.waitFairlySafe.value_or(0); wait > 0) {
        chart.marks << ChartMark{{static_cast<double>(wait), safeChanceAfter(now, wait, trouble).least},
                                 Text::tr("Safe in %1").arg(format::turns(wait)),
                                 Tone::Good};
    }
    return chart;
}

ChartData giftChart(const Knowledge& now, const Corpse& corpse)
{
    constexpr qint64 mostOfferings = 200;
    const nethack::GiftForecast forecast(now, corpse);
    ChartData chart{
        .x = {Text::tr("Fresh %1 offered").arg(pluralOf(corpse.name()))},
        .y = {.title = Text::tr("Chance of a gift"), .format = ChartAxis::Format::Percent, .least = 0, .most = 1}};
    if (forecast.block() != nethack::GiftBlock::None) {
        return chart;
    }
    ChartSeries best{.name = Text::tr("At best"), .filled = true};
    ChartSeries worst{.name = Text::tr("At worst"), .projected = true};
    const qint64 last = std::min(mostOfferings, forecast.offeringsFor(fairlySafe).least);
    for (qint64 count = 0; count <= last; ++count) {
        const Chance chance = forecast.chanceWithin(count);
        best.points.emplaceBack(static_cast<double>(count), chance.most);
        worst.points.emplaceBack(static_cast<double>(count), chance.least);
    }
    constexpr double slight = 0.02;
    const double gap = best.points.last().y() - worst.points.last().y();
    chart.series = gap > slight && worst.points.last().y() > slight ? QList{best, worst} : QList{best};
    if (const qint64 half = forecast.offeringsFor(0.5).least; half <= last) {
        chart.marks << ChartMark{
            best.points.at(half),
            (gap > slight ? Text::tr("50% after %1, at best") : Text::tr("50% after %1")).arg(half)};
    }
    return chart;
}

} // namespace yendor::ui::pietypage
