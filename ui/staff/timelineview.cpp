#include "ui/staff/timelineview.h"

#include "core/staff/spells.h"
#include "core/words/format.h"

namespace yendor::ui::staffpage {
namespace {

QString refusalText(const staff::Step& step)
{
    using enum staff::Refusal;
    switch (step.refusal) {
    case None: break;
    case Dead: return Text::tr("refused: you are dead");
    case Unwielded: return Text::tr("refused: not wielded");
    case AlreadyWielded: return Text::tr("refused: already wielded");
    case ShortOfEnergy:
        return step.mayBeDone ? Text::tr("may be refused for lack of energy") : Text::tr("refused: too little energy");
    }
    return {};
}

/// The gravest first, since a narrow column cuts off the end.
QString effectsText(const staff::Step& step)
{
    QStringList effects;
    const auto add = [&](const QString& text, Range amount) {
        if (amount.most > 0) {
            effects << text.arg(format::range(amount));
        }
    };
    add(step.after.isDead()      ? Text::tr("kills you: overflow of %1 HP")
        : step.after.mayBeDead() ? Text::tr("may kill you: overflow of %1 HP")
                                 : Text::tr("overflow of %1 HP"),
        step.harm);
    if (step.refusal != staff::Refusal::None) {
        effects << refusalText(step);
    }
    add(step.isSensed() ? Text::tr("leaks %1 (sensed)") : Text::tr("leaks %1 (not sensed)"), step.leaked);
    add(Text::tr("absorbs %1"), step.absorbed);
    add(Text::tr("releases %1"), step.released);
    add(Text::tr("%1 bonus damage"), step.bonusDamage);
    return effects.join(QStringLiteral("; "));
}

/// An energy entered above the maximum is cut down to it, which would understate the next apply.
bool isCutToMaximum(const staff::Action& action, const staff::Step& step)
{
    return action.type == staff::ActionType::SetEnergy && step.mayBeDone && step.after.energy.most < action.amount;
}

QString outcomeText(const staff::Action& action, const staff::Step& step)
{
    if (isCutToMaximum(action, step)) {
        return Text::tr("Cut to your maximum of %1; set max energy first").arg(format::range(step.after.energy));
    }
    if (const QString effects = effectsText(step); !effects.isEmpty()) {
        return format::capitalised(effects);
    }
    switch (action.type) {
    case staff::ActionType::Apply: return Text::tr("Absorbs nothing");
    case staff::ActionType::Cast: return Text::tr("You pay for it alone");
    case staff::ActionType::Hit: return Text::tr("No bonus: the staff is empty");
    case staff::ActionType::Wait:
        if (step.after.mayLeak() && step.after.stored.most > 0) {
            return step.after.mustLeak() ? Text::tr("A leak is due") : Text::tr("A leak may be due");
        }
        return {};
    default: return {};
    }
}

Tone toneOfStep(const staff::Action& action, const staff::Step& step)
{
    if (step.harm.most > 0 && step.after.mayBeDead()) {
        return Tone::Danger;
    }
    const bool amiss = step.harm.most > 0 || step.leaked.most > 0 || step.refusal != staff::Refusal::None
                       || isCutToMaximum(action, step);
    return amiss ? Tone::Warning : Tone::Neutral;
}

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
    const QString outcome = outcomeText(history.actions[row], step);
    return {rangeCell(history.before(row).turn),
            {.text = format::capitalised(actionText(history.actions[row])), .muted = !step.mayBeDone},
            rangeCell(step.after.stored),
            rangeCell(step.after.energy),
            rangeCell(step.after.hp),
            {.text = outcome, .toolTip = outcome, .tone = toneOfStep(history.actions[row], step)}};
}

QStringList stepWorking(const History& history, int row)
{
    const staff::State& before = history.before(row);
    const staff::Action& action = history.actions[row];
    const staff::Step& step = history.steps[row];
    const staff::Staff staff = before.freshest();

    QStringList lines{Text::tr("Row %1, %2. Before it the staff holds %3 and has been idle for %4; you have %5 energy.")
                          .arg(format::number(row + 1), actionText(action), format::range(before.stored),
                               format::range(before.idle), format::range(before.energy))};
    if (step.leaked.most > 0) {
        lines << Text::tr("Leaked, since that is over %1 turns: %2% of %3 = %4")
                     .arg(format::number(staff.idleLimit()), format::number(staff.leakPercent()),
                          format::range(before.stored), format::range(step.leaked));
    }
    if (action.type == staff::ActionType::Apply && step.mayBeDone) {
        lines << Text::tr("Absorbed: the lesser of %1% of %2 and the cap (%3): %4")
                     .arg(format::number(staff.sharePercent()), format::range(before.energy), capSum(staff),
                          format::range(step.absorbed));
    }
    if (step.harm.most > 0) {
        lines << Text::tr("Harm: what goes past 500, which is %1. Full recharges are now %2.")
                     .arg(format::range(step.harm), format::range(step.after.recharges));
    }
    if (action.type == staff::ActionType::Cast) {
        lines << Text::tr("Cost: %1. Released, to make up what you lack: %2")
                     .arg(format::range(staff::castingCost(action.amount, action.amulet)),
                          format::range(step.released));
    }
    if (action.type == staff::ActionType::Hit && step.mayBeDone) {
        lines << Text::tr("Bonus damage: the lesser of %1 and the charge: %2")
                     .arg(format::number(staff.meleeBonus()), format::range(step.bonusDamage));
    }
    return lines;
}

Advice previewOf(const staff::State& state, const staff::Action& action)
{
    const staff::Step step = staff::act(state, action);
    const QString outcome = outcomeText(action, step);
    const QString result = Text::tr("Leaves %1 stored and %2 energy.")
                               .arg(format::range(step.after.stored), format::range(step.after.energy));
    return {toneOfStep(action, step), outcome.isEmpty() ? result : Text::tr("%1. %2").arg(outcome, result)};
}

ChartData timelineChart(const History& history, Charted charted)
{
    const QStringList titles{Text::tr("Energy or HP"), Text::tr("Stored"), Text::tr("Energy"), Text::tr("HP")};
    ChartData chart{
        .x = {.title = Text::tr("Turn")},
        .y = {.title = titles[static_cast<int>(charted)], .includeZero = true},
        .emptyText = Text::tr("Once a turn has passed, the charge, your energy and your hit points are charted here.")};
    if (history.now().turn.least == history.start.turn.least) {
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
