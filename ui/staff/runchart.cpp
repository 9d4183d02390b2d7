#include "ui/staff/runchart.h"

#include "core/common/limits.h"
#include "core/staff/outlook.h"
#include "core/words/staff/actionadvice.h"
#include "ui/staff/scope.h"

#include <cmath>

namespace yendor::ui::staffpage {
namespace {

QPointF pointOf(qint64 turn, qint64 energy)
{
    return {static_cast<double>(turn), static_cast<double>(energy)};
}

/// A figure that may be a range: a line along its least, and a band up to its most.
struct Trace {
    QList<QPointF> least;
    QList<QPointF> most;

    void add(qint64 turn, Range value)
    {
        // A fast hero acts twice in a turn, which sets the clock back by one.
        turn = least.isEmpty() ? turn : std::max(turn, qRound64(least.last().x()));
        least << pointOf(turn, value.least);
        most << pointOf(turn, value.most);
    }

    [[nodiscard]] QList<ChartSeries> series(ChartSeries line) const
    {
        line.points = least;
        const ChartSeries band{.kind = line.isStepped() ? ChartSeries::Kind::StepBand : ChartSeries::Kind::Band,
                               .points = least,
                               .upper = most,
                               .style = line.style};
        return least == most ? QList{line} : QList{band, line};
    }
};

/// The first action after the clock was last put back, since what came before cannot share an axis with it. Of a long
/// run, only the end can be made out. That moves on in strides, so that the axis keeps still for most actions.
qsizetype firstCharted(const History& history)
{
    constexpr qsizetype leastCharted = 50;
    constexpr qsizetype stride = 25;
    const qsizetype earliest = std::max<qsizetype>(0, history.steps.size() - leastCharted) / stride * stride;
    qsizetype first = history.steps.size();
    while (first > earliest && history.before(first).turn.least >= history.before(first - 1).turn.least - 1) {
        --first;
    }
    return first;
}

/// Adds the turns within a wait on which energy becomes full.
void addBends(Trace& energy, const State& before, Action wait)
{
    const qint64 length = wait.amount;
    const Range toFull = wait.simulated ? Range::exactly(turnsToRest(before)) : turnsToFullEnergy(before);
    for (const qint64 turns : {toFull.least, toFull.most}) {
        if (turns > 0 && turns < length) {
            wait.amount = static_cast<int>(turns);
            energy.add(before.turn.least + turns, act(before, wait).after.energy);
        }
    }
}

/// A round turn beyond the next leak, so that the axis keeps still for most actions.
qint64 lastTurnShown(qint64 first, const State& now)
{
    const qint64 last = now.turn.least + std::max(now.freshest().idleLimit(), 50) + 50;
    const qint64 unit =
        qRound64(std::pow(10, std::floor(std::log10(std::max(100.0, static_cast<double>(last - first))))) / 2);
    return (last / unit + 1) * unit;
}

/// What the next use would find in the staff on each turn to come, and the hero's energy by then.
QList<ChartSeries> projections(const State& now, qint64 lastTurn)
{
    const Outlook outlook = outlookOf(now);
    const qint64 left = now.stored.least - outlook.loss.least;
    const qint64 leakTurn = std::max(now.turn.least, outlook.useByTurn + 1);
    const Action wait{.type = ActionType::Wait,
                      .amount = static_cast<int>(std::min<qint64>(lastTurn - now.turn.least, limits::amount)),
                      .simulated = true};
    Trace energy;
    energy.add(now.turn.least, now.energy);
    addBends(energy, now, wait);
    energy.add(lastTurn, act(now, wait).after.energy);
    return {{.name = Text::tr("if left idle"),
             .kind = ChartSeries::Kind::Step,
             .points = {pointOf(now.turn.least, now.stored.least), pointOf(leakTurn, left), pointOf(lastTurn, left)},
             .style = 0,
             .projected = true},
            {.points = energy.least, .style = 1, .tone = Tone::Warning, .projected = true}};
}

} // namespace

ChartData runChart(const History& history)
{
    const qsizetype first = firstCharted(history);
    Trace stored;
    Trace energy;
    const auto add = [&](qint64 turn, const State& state) {
        stored.add(turn, state.stored);
        energy.add(turn, state.energy);
    };
    const qint64 firstTurn = history.before(first).turn.least;
    add(firstTurn, history.before(first));
    QList<ChartMark> marks;
    for (qsizetype index = first; index < history.steps.size(); ++index) {
        const Action& action = history.actions[index];
        const State& before = history.before(index);
        const Step& step = history.steps[index];
        if (step.leaked.most > 0) {
            const Range left = Range::exactly(before.freshest().afterLeak(before.stored.least));
            stored.add(before.turn.least, left);
            marks << ChartMark{stored.least.last(), leakedText(step), Tone::Warning};
        }
        if (action.type == ActionType::Wait) {
            addBends(energy, before, action);
        }
        add(isUse(action.type) ? before.turn.least : step.after.turn.least, step.after);
        if (step.harm.most > 0) {
            marks << ChartMark{stored.most.last(), overflowedText(step), Tone::Danger};
        }
    }
    const State& now = history.now();
    add(now.turn.least, now);
    std::ranges::reverse(marks); // the latest choose their labels first

    const qint64 lastTurn = lastTurnShown(firstTurn, now);
    return {.x = {.title = Text::tr("Turn"),
                  .least = firstTurn == 1 ? 0 : static_cast<double>(firstTurn),
                  .most = static_cast<double>(lastTurn)},
            .y = {.title = Text::tr("Energy"), .least = 0},
            .series =
                stored.series({.name = Text::tr("staff"), .kind = ChartSeries::Kind::Step, .style = 0, .filled = true})
                + energy.series({.name = Text::tr("yours"), .style = 1})
                + (now.isDead() ? QList<ChartSeries>() : projections(now, lastTurn)),
            .marks = marks,
            .horizontalLines = {{capacity, Text::tr("Overflows above 500"), Tone::Danger}}};
}

} // namespace yendor::ui::staffpage
