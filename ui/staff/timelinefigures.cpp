#include "ui/staff/timelinefigures.h"

#include "core/words/format.h"
#include "core/words/staff/actionadvice.h"

namespace yendor::ui::staffpage {
namespace {

QPointF pointAt(const State& state, qint64 value)
{
    return {static_cast<double>(state.turn.least), static_cast<double>(value)};
}

/// The state before and after each action, and wherever a wait brings an edge of the energy's band to its maximum.
QList<State> chartedStates(const History& history)
{
    QList<State> states{history.start};
    for (qsizetype row = 0; row < history.steps.size(); ++row) {
        const State& before = history.before(row);
        if (const Action& action = history.actions[row]; action.type == ActionType::Wait) {
            const Range toFull = turnsToFullEnergy(before);
            for (const qint64 turns : {toFull.least, toFull.most}) {
                if (turns > 0 && turns < action.amount) {
                    states << act(before, {action.type, static_cast<int>(turns)}).after;
                }
            }
        }
        states << history.steps[row].after;
    }
    return states;
}

/// A figure as a line while it is exact throughout, and otherwise as a band that has the line for its lower edge.
QList<ChartSeries> figureSeries(const QList<State>& states, Range State::* figure, const QString& name, int style)
{
    ChartSeries line{.name = name, .kind = ChartSeries::Kind::Line, .style = style};
    ChartSeries band{.name = name, .kind = ChartSeries::Kind::Band, .style = style};
    for (const State& state : states) {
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

ChartSeries markSeries(const History& history, Range Step::* amount, Range State::* figure, ChartSeries marks)
{
    marks.kind = ChartSeries::Kind::Scatter;
    for (qsizetype index = 0; index < history.steps.size(); ++index) {
        const Step& step = history.steps[index];
        if ((step.*amount).most > 0) {
            marks.points << pointAt(step.after, (step.after.*figure).most);
            marks.notes << previewAdvice(verdictOn(history.actions[index], step)).headline;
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

Gauge chargeGauge(const Verdict& verdict, Tone tone)
{
    const Range stored = verdict.state.stored;
    Gauge gauge{.most = capacity,
                .value = static_cast<double>(stored.least),
                .upTo = static_cast<double>(stored.most),
                .tone = tone == Tone::Good ? Tone::Neutral : tone,
                .marks = {{0, format::number(0), false}, {capacity, format::number(capacity), false}}};
    if (const int applies = verdict.apply.safeApplies;
        applies > 0 && tone == Tone::Good && stored.isExact() && !verdict.state.mayLeak()) {
        gauge.upTo = gauge.value + applies * verdict.outlook.largestApply;
        gauge.marks << GaugeMark{(gauge.value + *gauge.upTo) / 2, appliesText(applies, Text::tr("more")), false};
    }
    return gauge;
}

QList<Column> stepColumns()
{
    return {{Text::tr("Turn"), Qt::AlignRight},
            {Text::tr("What")},
            {Text::tr("Change"), Qt::AlignRight},
            {Text::tr("Stored"), Qt::AlignRight}};
}

TableModel::Row stepRow(const History& history, int row)
{
    const qsizetype last = history.rows[row].end - 1;
    const Action& action = history.actions[last];
    const State& before = history.before(last);
    const Step& step = history.steps[last];
    const Advice what = rowAdvice(verdictOn(action, step), before);
    const Range change = step.after.stored - before.stored;
    return {{.text = format::range(action.told ? step.after.turn : before.turn), .muted = true},
            {.text = what.headline, .toolTip = what.text(), .tone = what.tone, .muted = !isUse(action.type)},
            {.text = change.isExact() && change.least != 0 ? format::signedNumber(change.least) : QString()},
            {.text = format::range(step.after.stored), .bold = true}};
}

ChartData timelineChart(const History& history, Charted charted)
{
    const QStringList titles{Text::tr("Stored"), Text::tr("Energy"), Text::tr("HP"), Text::tr("Energy or HP")};
    ChartData chart{.x = {.title = Text::tr("Turn")},
                    .y = {.title = titles[static_cast<int>(charted)], .includeZero = true}};
    if (history.now().turn.least <= history.start.turn.least) {
        return chart;
    }

    const QList<State> states = chartedStates(history);
    const auto add = [&](Charted which, Range State::* figure) {
        if (charted == Charted::All || charted == which) {
            const auto place = static_cast<int>(which);
            chart.series << figureSeries(states, figure, titles[place], place);
        }
    };
    add(Charted::Stored, &State::stored);
    add(Charted::Energy, &State::energy);
    add(Charted::Hp, &State::hp);

    const ChartSeries overflows{.name = Text::tr("Overflow"), .style = 3, .tone = Tone::Danger};
    if (charted == Charted::Hp) {
        chart.series << markSeries(history, &Step::harm, &State::hp, overflows);
    } else if (charted != Charted::Energy) {
        chart.horizontalLines = {{capacity, Text::tr("Overflows above 500"), Tone::Danger}};
        chart.series << markSeries(history, &Step::leaked, &State::stored,
                                   {.name = Text::tr("Leak"), .style = 1, .tone = Tone::Warning})
                     << markSeries(history, &Step::harm, &State::stored, overflows);
    }
    leaveRoomForMarks(chart);
    return chart;
}

} // namespace yendor::ui::staffpage
