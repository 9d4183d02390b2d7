#include "core/staff/replay.h"

#include "core/common/inputerror.h"
#include "core/common/limits.h"
#include "core/staff/spells.h"

#include <QCoreApplication>
#include <QLocale>

#include <numeric>

namespace yendor::staff {
namespace {

constexpr Range notNegative(Range range)
{
    return range.clamped(0, Range::endless);
}

Step refused(const State& state, Refusal refusal)
{
    return {.after = state, .refusal = refusal, .mayBeDone = false};
}

/// A step that covers both of two ways in which a cast can go.
Step eitherOf(Step a, const Step& b)
{
    for (const auto figure : {&State::stored, &State::idle, &State::turn, &State::energy}) {
        a.after.*figure = a.after.*figure | b.after.*figure;
    }
    a.released = a.released | b.released;
    a.leaked = a.leaked | b.leaked;
    a.refusal = std::max(a.refusal, b.refusal);
    a.mayBeDone = a.mayBeDone || b.mayBeDone;
    return a;
}

Step afterTurns(Step step, qint64 turns)
{
    State& state = step.after;
    if (state.regenerates) {
        const Regeneration regeneration = state.hero.regeneration();
        const Range ticks =
            state.turn.isExact()
                ? Range::exactly(regeneration.ticksIn(turns, regeneration.untilTickFrom(state.turn.least)))
                : Range{regeneration.ticksIn(turns, regeneration.period), regeneration.ticksIn(turns, 1)};
        const auto raised = [&](qint64 energy, qint64 gain) {
            return std::max(energy, std::min<qint64>(energy + gain, state.hero.maxEnergy));
        };
        const qint64 mean =
            regeneration.meanGainBy(state.turn.least + turns) - regeneration.meanGainBy(state.turn.least);
        const Range gain = state.averageLuck ? Range::exactly(mean) : regeneration.gain(ticks);
        state.energy = {raised(state.energy.least, gain.least), raised(state.energy.most, gain.most)};
    }
    state.idle = state.idle + turns;
    state.turn = state.turn + turns;
    return step;
}

Step leakChecked(const State& state)
{
    const Staff staff = state.freshest();
    Step step{.after = state};
    step.after.idle = Range::exactly(0);
    if (state.mustLeak()) {
        step.leaked.least = staff.loss(state.stored.least);
        step.after.stored.most = staff.afterLeak(state.stored.most);
    }
    if (state.mayLeak()) {
        step.leaked.most = staff.loss(state.stored.most);
        step.after.stored.least = staff.afterLeak(state.stored.least);
    }
    return step;
}

Step applied(const State& before)
{
    Step step = leakChecked(before);
    State& state = step.after;
    const auto [low, high] = state.energy;
    step.absorbed = {before.mostWorn().absorbed(low), before.freshest().absorbed(high)};
    state.energy = {low - before.freshest().absorbed(low), high - before.mostWorn().absorbed(high)};

    const Range total = state.stored + step.absorbed;
    step.harm = notNegative(total - capacity);
    state.stored = total.clamped(0, capacity);
    state.hp = notNegative(state.hp - step.harm);
    state.recharges = (state.recharges + step.harm.clamped(0, 1)).clamped(0, mostRecharges);
    return afterTurns(step, 1);
}

Step struck(const State& before)
{
    Step step = leakChecked(before);
    const int bonus = before.freshest().meleeBonus();
    step.bonusDamage = step.after.stored.clamped(0, bonus);
    step.after.stored = notNegative(step.after.stored - bonus);
    return afterTurns(step, 1);
}

/// The ways in which a cast can go for a hero who cannot pay alone. A failed cast takes only half its cost, but the
/// staff has by then made up the whole.
QList<Step> castsOnTheStaff(State state, Range cost, bool failed)
{
    const Range shortfall = (cost - state.energy) & Range::atLeast(1);
    const Range tooLittle = Range::atMost(shortfall.most - 1);
    if (shortfall.isEmpty()) {
        return {};
    }
    state.energy = state.energy & Range::atMost(cost.most - 1);
    if (!state.wielded) {
        return {refused(state, Refusal::ShortOfEnergy)};
    }

    QList<Step> ways;
    const auto refuseIfShort = [&](Step step) {
        step.after.stored = step.after.stored & tooLittle;
        if (!step.after.stored.isEmpty()) {
            step.refusal = Refusal::ShortOfEnergy;
            step.mayBeDone = false;
            ways << step;
        }
    };
    refuseIfShort({.after = state});
    state.stored = state.stored & Range::atLeast(shortfall.least);
    if (state.stored.isEmpty()) {
        return ways;
    }

    Step step = leakChecked(state);
    if (state.mayLeak()) {
        refuseIfShort(step);
    }
    step.released = shortfall & Range::atMost(step.after.stored.most);
    if (!step.released.isEmpty()) {
        step.after.stored = notNegative(step.after.stored - step.released);
        step.after.energy = cost.mapped([&](qint64 whole) { return failed ? whole - whole / 2 : 0; });
        ways << afterTurns(step, 1);
    }
    return ways;
}

Step cast(const State& state, const Action& action)
{
    const Range cost = castingCost(action.amount, action.amulet);
    QList<Step> ways = castsOnTheStaff(state, cost, action.failed);
    if (const Range enough = state.energy & Range::atLeast(cost.least); !enough.isEmpty()) {
        const Range paid = cost.mapped([&](qint64 whole) { return action.failed ? whole / 2 : whole; });
        Step step{.after = state};
        step.after.energy = notNegative(enough - paid);
        ways << afterTurns(step, 1);
    }
    return std::accumulate(ways.cbegin() + 1, ways.cend(), ways.first(), eitherOf);
}

Step wielding(State state, bool wielded)
{
    if (state.wielded == wielded) {
        return refused(state, wielded ? Refusal::AlreadyWielded : Refusal::Unwielded);
    }
    state.wielded = wielded;
    return afterTurns({.after = state}, 1);
}

/// Either the clock was wrong or the turns did pass, so the ranges cover both.
State onTurn(State state, int turn)
{
    const Range shift = Range::exactly(turn) - state.turn;
    state.energy = state.energy | afterTurns({.after = state}, std::max<qint64>(0, shift.most)).after.energy;
    state.idle = notNegative(state.idle | (state.idle + shift));
    state.turn = Range::exactly(turn);
    return state;
}

} // namespace

State startOf(const Timeline& timeline)
{
    const Start& start = timeline.start;
    return {.reading = timeline.reading,
            .regenerates = timeline.regenerates,
            .hero = timeline.hero,
            .enchantment = start.enchantment,
            .stored = start.stored,
            .recharges = Range::exactly(start.recharges),
            .idle = Range::exactly(start.idle),
            .turn = Range::exactly(start.turn),
            .energy = Range::exactly(start.energy),
            .hp = Range::exactly(start.hp)};
}

Step act(State state, const Action& action)
{
    if (state.isDead()) {
        return refused(state, Refusal::Dead);
    }
    state.hp = state.hp & Range::atLeast(1);
    state.averageLuck = action.simulated || action.type == ActionType::Rest;

    switch (action.type) {
    case ActionType::Apply: return state.wielded ? applied(state) : refused(state, Refusal::Unwielded);
    case ActionType::Cast: return cast(state, action);
    case ActionType::Hit: return state.wielded ? struck(state) : refused(state, Refusal::Unwielded);
    case ActionType::Wait: return afterTurns({.after = state}, action.amount);
    case ActionType::Rest: return afterTurns({.after = state}, turnsToRest(state));
    case ActionType::Wield: return wielding(state, true);
    case ActionType::Unwield: return wielding(state, false);
    case ActionType::SetEnergy: state.energy = Range::exactly(action.amount).clamped(0, state.hero.maxEnergy); break;
    case ActionType::Enchant: state.enchantment = action.amount; break;
    case ActionType::SetHp: state.hp = Range::exactly(action.amount); break;
    case ActionType::SetMaxEnergy:
        state.hero.maxEnergy = action.amount;
        state.energy = state.energy.clamped(0, action.amount);
        break;
    case ActionType::SetLevel: state.hero.level = action.amount; break;
    case ActionType::TakeEye: state.hero.eye = true; break;
    case ActionType::DropEye: state.hero.eye = false; break;
    case ActionType::SetTurn: return {.after = onTurn(state, action.amount)};
    case ActionType::SetIntelligence: state.hero.intelligence = action.amount; break;
    case ActionType::SetWisdom: state.hero.wisdom = action.amount; break;
    case ActionType::BeStressed: state.hero.encumbrance = Encumbrance::Stressed; break;
    case ActionType::BeUnstressed: state.hero.encumbrance = Encumbrance::Unencumbered; break;
    case ActionType::BeWizard: state.hero.wizard = true; break;
    case ActionType::BeOtherRole: state.hero.wizard = false; break;
    }
    return {.after = state};
}

Range turnsToFullEnergy(const State& state)
{
    const Regeneration regeneration = state.hero.regeneration();
    if (!state.regenerates || regeneration.isStopped()) {
        return Range::exactly(0);
    }
    const Range lacking = notNegative(Range::exactly(state.hero.maxEnergy) - state.energy);
    const Range ticks{(lacking.least + regeneration.mostGain - 1) / regeneration.mostGain, lacking.most};
    const int untilTick = regeneration.untilTickFrom(state.turn.least);
    return notNegative(ticks.mapped([&](qint64 count) { return untilTick + (count - 1) * regeneration.period; }));
}

qint64 turnsToRest(const State& state)
{
    const qint64 lacking = state.regenerates ? state.hero.maxEnergy - state.energy.least : 0;
    return state.hero.regeneration().meanTurnsToGain(lacking, state.turn.least);
}

std::optional<Action> impliedBy(const Action& action, const State& state)
{
    if (action.type == ActionType::SetEnergy && action.amount > state.hero.maxEnergy) {
        return Action{ActionType::SetMaxEnergy, action.amount};
    }
    return std::nullopt;
}

QList<Step> replay(const Timeline& timeline)
{
    QList<Step> steps;
    steps.reserve(timeline.actions.size());
    for (const Action& action : timeline.actions) {
        steps << act(steps.isEmpty() ? startOf(timeline) : steps.last().after, action);
    }
    return steps;
}

void putAction(Timeline& timeline, const Action& action)
{
    Timeline longer = timeline;
    if (const auto first = impliedBy(action, endOf(timeline))) {
        longer.actions << *first;
    }
    longer.actions << action;
    checkLength(longer);
    timeline = longer;
}

void checkLength(const Timeline& timeline)
{
    if (timeline.actions.size() > limits::events) {
        throw InputError(QCoreApplication::translate("Staff", "A timeline holds at most %1 actions.")
                             .arg(QLocale(QLocale::English).toString(limits::events)));
    }
}

State endOf(const Timeline& timeline)
{
    State state = startOf(timeline);
    for (const Action& action : timeline.actions) {
        state = act(state, action).after;
    }
    return state;
}

} // namespace yendor::staff
