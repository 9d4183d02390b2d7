#include "ui/piety/planfigures.h"

#include "core/piety/plan/giftforecast.h"
#include "core/words/piety/nethackadvice.h"
#include "core/words/piety/planadvice.h"
#include "ui/piety/fields.h"

namespace yendor::ui::pietypage {
namespace {

/// The one line by which the player can tell that the step went as planned.
QString expectedText(const PlanStep& step, const PlanRequest& request)
{
    if (step.effects == QList{Effect::Piety}) {
        return expectedBandText(step.piety, request.hero.god(), request.rules);
    }
    if (step.messages.isEmpty() && step.effects.contains(Effect::Timeout) && !step.effects.contains(Effect::Record)
        && !step.effects.contains(Effect::Anger)) {
        return Text::tr("Go on if hopeful.");
    }
    const auto result = std::ranges::find_if(step.messages, isOwnAltarResult, &Message::kind);
    return messagesText(result == step.messages.end() ? step.messages : Messages{*result}, request.rules);
}

} // namespace

QList<Column> planColumns()
{
    return {{Text::tr("Offer")},
            {Text::tr("Pays for")},
            {Text::tr("Piety"), Qt::AlignRight, Text::tr("After the step")},
            {Text::tr("Expect")}};
}

QList<TableModel::Row> planRows(const PlanVerdict& verdict)
{
    QList<TableModel::Row> rows;
    for (const PlanStep& step : verdict.plan.steps) {
        QStringList effects;
        for (const Effect effect : step.effects) {
            effects << wordsFor(effect).name;
        }
        rows << TableModel::Row{
            {.text = offeringName(step.offering),
             .toolTip = Text::tr("Value %1").arg(format::range(step.value)),
             .bold = true},
            {effects.size() > 2 ? Text::tr("unknown") : effects.join(Text::tr(" or "))},
            rangeCell(step.piety),
            {.text =
                 QString(stepNote(step, verdict.plan.openEnded) + u' ' + expectedText(step, verdict.request)).trimmed(),
             .tone = step.goesStale || step.goldToDrop > 0 ? Tone::Warning : Tone::Neutral}};
    }
    return rows;
}

QList<Column> orderColumns()
{
    return {{Text::tr("Offer")}, {Text::tr("Value"), Qt::AlignRight}, {Text::tr("Expect")}};
}

QList<TableModel::Row> orderRows(const nethack::OfferingOrder& order)
{
    QList<TableModel::Row> rows;
    for (const nethack::OrderStep& step : order.steps) {
        rows << TableModel::Row{
            {.text = offeringName(step.corpse), .bold = true}, valueCell(step.worth), {stepText(step)}};
    }
    return rows;
}

ChartData giftChart(const Knowledge& now, const Corpse& corpse)
{
    constexpr qint64 mostOfferings = 200;
    const nethack::GiftForecast forecast(now, corpse);
    ChartData chart{
        .x = {Text::tr("Fresh %1s offered").arg(offeringName(corpse))},
        .y = {.title = Text::tr("Gift by then"), .format = ChartAxis::Format::Percent, .least = 0, .most = 1}};
    if (forecast.block() != nethack::GiftBlock::None) {
        return chart;
    }
    ChartSeries range{.name = Text::tr("Possible"), .kind = ChartSeries::Kind::Band, .style = 0};
    for (qint64 count = 0; count <= std::min(mostOfferings, forecast.offeringsFor(fairlySafe).least); ++count) {
        const Chance chance = forecast.chanceWithin(count);
        range.points.emplaceBack(static_cast<double>(count), chance.least);
        range.upper.emplaceBack(static_cast<double>(count), chance.most);
    }
    chart.series = {range, {.name = Text::tr("At best"), .points = range.upper, .style = 0}};
    return chart;
}

} // namespace yendor::ui::pietypage
