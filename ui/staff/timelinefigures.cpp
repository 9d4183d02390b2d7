#include "ui/staff/timelinefigures.h"

#include "core/words/format.h"
#include "core/words/staff/actionadvice.h"

namespace yendor::ui::staffpage {
namespace {

Cell rangeCell(Range value)
{
    return {.text = format::range(value)};
}

QPointF pointAt(const staff::State& state, qint64 value)
{
    return {static_cast<double>(state.turn.least), static_cast<double>(value)};
}

/// The state before and after each action, and wherever a wait brings an edge of the energy's band to its maximum.
QList<staff::State> chartedStates(const History& history)
{
    QList<staff::State> states{history.start};
    for (qsizetype row = 0; row < history.steps.size(); ++row) {
        const staff::State& before = history.before(row);
        if (const staff::Action& action = history.actions[row]; action.type == staff::ActionType::Wait) {
            const Range toFull = staff::turnsToFullEnergy(before);
            for (const qint64 turns : {toFull.least, toFull.most}) {
                if (turns > 0 && turns < action.amount) {
                    states << staff::act(before, {action.type, static_cast<int>(turns)}).after;
                }
            }
        }
        states << history.steps[row].after;
    }
    return states;
}

/// A figure as a line while it is exact throughout, and otherwise as a band that has the line for its lower edge.
QList<ChartSeries> figureSeries(const QList<staff::State>& states, Range staff::State::* figure, const QString& name,
                                int style)
{
    ChartSeries line{.name = name, .kind = ChartSeries::Kind::Line, .style = style};
    ChartSeries band{.name = name, .kind = ChartSeries::Kind::Band, .style = style};
    for (const staff::State& state : states) {
        line.points << pointAt(state, (state.*figure).least);
        band.upper << pointAt(state, (state.*figure).most);
    }
    if (line.points == band.upper) {
        return {line};
    }
    band.points = line.points;
    line.name = Text::tr("%1 (low)").arg(name);
    return {band, line};
}

ChartSeries markSeries(const History& history, Range staff::Step::* amount, Range staff::State::* figure,
                       ChartSeries marks)
{
    marks.kind = ChartSeries::Kind::Scatter;
    for (const staff::Step& step : history.steps) {
        if ((step.*amount).most > 0) {
            marks.points << pointAt(step.after, (step.after.*figure).most);
            marks.notes << format::capitalised(effectsText(step));
        }
    }
    return marks;
}

/// Widens the axes a little, so that a mark on the first or last turn, or on a full staff, is drawn whole.
void leaveRoomForMarks(ChartData& chart)
{
    double top = chart.horizontalLines.value(0).value;
    for (const ChartSeries& series : std::as_const(chart.series)) {
        for (const QPointF& point : series.isBand() ? series.upper : series.points) {
            top = std::max(top, point.y());
        }
    }
    const QList<QPointF>& line = chart.series.first().points;
    const double margin = (line.last().x() - line.first().x()) / 60;
    chart.x.least = line.first().x() - margin;
    chart.x.most = line.last().x() + margin;
    chart.y.most = std::max(1.0, 1.12 * top);
}

} // namespace

QList<Column> stepColumns()
{
    return {{Text::tr("Turn"), Qt::AlignRight, Text::tr("The turn on which the action begins")},
            {Text::tr("Action")},
            {Text::tr("Stored"), Qt::AlignRight, Text::tr("Energy in the staff afterwards")},
            {Text::tr("Energy"), Qt::AlignRight, Text::tr("Your energy afterwards")},
            {Text::tr("HP"), Qt::AlignRight, Text::tr("Your hit points afterwards")},
            {Text::tr("What happens")}};
}

TableModel::Row stepRow(const History& history, int row)
{
    const staff::Step& step = history.steps[row];
    const Advice outcome = actionAdvice(verdictOn(history.actions[row], step));
    return {rangeCell(history.before(row).turn),
            {.text = format::capitalised(actionText(history.actions[row])), .muted = !step.mayBeDone},
            rangeCell(step.after.stored),
            rangeCell(step.after.energy),
            rangeCell(step.after.hp),
            {.text = outcome.headline, .toolTip = outcome.headline, .tone = outcome.tone}};
}

ChartData timelineChart(const History& history, Charted charted)
{
    const QStringList titles{Text::tr("Energy or HP"), Text::tr("Stored"), Text::tr("Energy"), Text::tr("HP")};
    ChartData chart{
        .x = {.title = Text::tr("Turn")},
        .y = {.title = titles[static_cast<int>(charted)], .includeZero = true},
        .emptyText = Text::tr("Once a turn has passed, the charge, your energy and your hit points are charted here.")};
    if (history.now().turn.least <= history.start.turn.least) {
        return chart;
    }

    const QList<staff::State> states = chartedStates(history);
    const auto add = [&](Charted which, Range staff::State::* figure) {
        if (charted == Charted::All || charted == which) {
            const auto place = static_cast<int>(which);
            chart.series << figureSeries(states, figure, titles[place], place - 1);
        }
    };
    add(Charted::Stored, &staff::State::stored);
    add(Charted::Energy, &staff::State::energy);
    add(Charted::Hp, &staff::State::hp);

    const ChartSeries overflows{.name = Text::tr("Overflow"), .style = 3, .tone = Tone::Danger};
    if (charted == Charted::Hp) {
        chart.series << markSeries(history, &staff::Step::harm, &staff::State::hp, overflows);
    } else if (charted != Charted::Energy) {
        chart.horizontalLines = {{staff::capacity, Text::tr("Full at 500")}};
        chart.series << markSeries(history, &staff::Step::leaked, &staff::State::stored,
                                   {.name = Text::tr("Leak"), .style = 1, .tone = Tone::Warning})
                     << markSeries(history, &staff::Step::harm, &staff::State::stored, overflows);
    }
    leaveRoomForMarks(chart);
    return chart;
}

} // namespace yendor::ui::staffpage
