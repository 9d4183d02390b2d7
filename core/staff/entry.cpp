#include "core/staff/entry.h"

#include "core/common/inputerror.h"
#include "core/common/limits.h"

#include <QCoreApplication>
#include <QLocale>

namespace yendor::staff {
namespace {

bool movesClock(const Action& action)
{
    return action.type == ActionType::Wait || action.type == ActionType::SetTurn;
}

bool isLogged(const Action& action)
{
    return !action.told && !action.simulated;
}

qsizetype endOfRow(const QList<Action>& actions, qsizetype first)
{
    qsizetype at = first;
    if (actions[first].told) {
        while (at < actions.size() && actions[at].told) {
            ++at;
        }
        return at;
    }
    const auto is = [&](qsizetype index, ActionType type) {
        return index < actions.size() && actions[index].type == type && isLogged(actions[index]);
    };
    at += movesClock(actions[at]) && isLogged(actions[at]) ? 1 : 0;
    if (is(at, ActionType::SetMaxEnergy) && is(at + 1, ActionType::SetEnergy)
        && actions[at].amount == actions[at + 1].amount) {
        ++at;
    }
    at += is(at, ActionType::SetEnergy) ? 1 : 0;
    return at < actions.size() && isUse(actions[at].type) && isLogged(actions[at]) ? at + 1 : first + 1;
}

Timeline firstActions(Timeline timeline, qsizetype count)
{
    timeline.actions.resize(count);
    return timeline;
}

/// Only turns that surely `passed` are a wait, since a leak that is counted on makes an apply look safer.
void bringClockTo(Timeline& timeline, qint64 turn, bool passed, bool told = false)
{
    const Range now = endOf(timeline).turn;
    if (now == Range::exactly(turn)) {
        return;
    }
    const bool waits = passed && now.isExact() && turn > now.least;
    timeline.actions << Action{.type = waits ? ActionType::Wait : ActionType::SetTurn,
                               .amount =
                                   static_cast<int>(std::min<qint64>(waits ? turn - now.least : turn, limits::amount)),
                               .told = told};
}

Span placeOf(const Timeline& timeline, const Entry& entry)
{
    qsizetype place = timeline.actions.size();
    if (entry.turn && *entry.turn < endOf(timeline).turn.least) {
        while (place > 0 && timeline.actions[place - 1].told) {
            --place;
        }
    }
    return {place, place};
}

/// Puts what follows `row` in `timeline` after `past`, on the turns that it had unless it is simulated.
void resume(Timeline& past, const Timeline& timeline, Span row)
{
    QList<Action> rest = timeline.actions.mid(row.end);
    const QList<Action> gone = timeline.actions.mid(row.first, row.end - row.first);
    const bool wasOnlyTime = !gone.isEmpty() && movesClock(gone.last()) && !gone.last().told;
    if (!rest.isEmpty() && rest.first().type != ActionType::SetTurn && !rest.first().simulated && !wasOnlyTime) {
        const Action next = rest.first();
        if (const Range turn = endOf(firstActions(timeline, row.end)).turn; turn.isExact()) {
            const int wait = next.type == ActionType::Wait ? rest.takeFirst().amount : 0;
            const bool lostClock =
                !hasGameClock(past) && std::ranges::count(gone, ActionType::SetTurn, &Action::type) > 0;
            bringClockTo(past, turn.least + wait, !lostClock, next.told);
        }
    }
    past.actions << rest;
    checkLength(past);
}

} // namespace

QList<Span> rowsOf(const QList<Action>& actions)
{
    QList<Span> rows;
    for (qsizetype first = 0; first < actions.size(); first = rows.last().end) {
        rows << Span{first, endOfRow(actions, first)};
    }
    return rows;
}

bool hasGameClock(const Timeline& timeline)
{
    return timeline.start.turn > 1 || std::ranges::count(timeline.actions, ActionType::SetTurn, &Action::type) > 0;
}

Timeline leadUpTo(const Timeline& timeline, const Entry& entry, std::optional<Span> row)
{
    Timeline past = firstActions(timeline, row ? row->first : placeOf(timeline, entry).first);
    if (const auto turn = entry.turn) {
        const bool passed = hasGameClock(past) || (row && timeline.actions[row->first].type == ActionType::Wait);
        Start& start = past.start;
        // The start can move to the first entry if no leak, and no energy regained, is lost that way.
        const bool energyKnown = entry.energy || start.energy == past.hero.maxEnergy;
        if (past.actions.isEmpty() && energyKnown && (start.stored.most == 0 || !passed || *turn < start.turn)) {
            start.idle = std::max(0, start.idle - std::max(0, start.turn - *turn));
            start.turn = *turn;
        }
        // A fast hero can act twice on one turn.
        if (const qint64 last = endOf(past).turn.least - 1; *turn < last) {
            throw InputError(QCoreApplication::translate("Staff", "The timeline is already past turn %1.")
                                 .arg(QLocale(QLocale::English).toString(last)));
        }
        bringClockTo(past, *turn, passed);
    }
    if (entry.energy) {
        putAction(past, {ActionType::SetEnergy, *entry.energy});
    }
    return past;
}

void putEntry(Timeline& timeline, const Entry& entry, std::optional<Span> row)
{
    Timeline past = leadUpTo(timeline, entry, row);
    putAction(past, entry.action);
    resume(past, timeline, row ? *row : placeOf(timeline, entry));
    timeline = past;
}

void removeEntries(Timeline& timeline, const QList<Span>& rows)
{
    for (qsizetype index = 0; index < rows.size(); ++index) {
        Span run = rows[index];
        while (index + 1 < rows.size() && rows[index + 1].end == run.first) {
            run.first = rows[++index].first;
        }
        Timeline past = firstActions(timeline, run.first);
        resume(past, timeline, run);
        timeline = past;
    }
}

Timeline toPlanFrom(Timeline timeline, bool empty)
{
    timeline.plan.fromNow = !empty;
    if (empty) {
        const State now = endOf(timeline);
        timeline.hero = now.hero;
        timeline.start = {.enchantment = now.enchantment,
                          .recharges = now.mostWorn().recharges,
                          .energy = static_cast<int>(now.energy.least)};
        timeline.actions.clear();
    }
    return timeline;
}

void appendPlan(Timeline& timeline, int applyAt)
{
    const ChargeProblem problem = chargeProblemOf(toPlanFrom(timeline, false));
    State state = endOf(timeline);
    const auto add = [&](const Action& action) {
        timeline.actions << action;
        state = act(state, action).after;
    };
    if (!state.wielded) {
        add({ActionType::Wield});
    }
    double energy = problem.energy;
    int waited = 0;
    for (int spent = 1; spent <= chargeHorizon && state.stored.least < problem.goal; ++spent) {
        const Action wait{ActionType::Wait, waited++};
        const Action reach{ActionType::SetEnergy, static_cast<int>(energy)};
        const Step apply = act(act(act(state, wait).after, reach).after, {ActionType::Apply});
        if (reach.amount >= problem.readyAt(applyAt) && apply.harm.least == 0) {
            if (apply.harm.most > 0 || !apply.mayBeDone) {
                break;
            }
            if (wait.amount > 0) {
                add(wait);
            }
            add(reach);
            add({ActionType::Apply});
            energy -= static_cast<double>(apply.absorbed.least);
            waited = 0;
        }
        if ((problem.turn + spent) % problem.regeneration.period == 0) {
            energy = std::min<double>(energy + problem.regeneration.meanGain(), problem.maxEnergy);
        }
    }
    checkLength(timeline);
}

} // namespace yendor::staff
