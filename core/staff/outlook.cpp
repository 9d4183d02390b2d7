#include "core/staff/outlook.h"

#include "core/staff/spells.h"

namespace yendor::staff {
namespace {

/// No leak between the applies is counted on, unless it cannot be avoided.
std::optional<int> countSafeApplies(Staff staff, int stored, int each)
{
    if (each == 0) {
        return std::nullopt;
    }
    int applies = 0;
    for (; stored + each <= capacity; ++applies) {
        const int next = staff.alwaysLeaks() ? staff.afterLeak(stored + each) : stored + each;
        if (next <= stored) {
            return std::nullopt;
        }
        stored = next;
    }
    return applies;
}

} // namespace

Outlook outlookOf(State state)
{
    state.wielded = true;
    State full = state;
    full.energy = Range::exactly(std::max<qint64>(state.energy.most, state.hero.maxEnergy));

    const Staff staff = state.freshest();
    const int stored = state.mustLeak() ? staff.afterLeak(state.stored.most) : static_cast<int>(state.stored.most);
    const int largestApply = staff.absorbed(full.energy.most);
    const auto overflowsAt = staff.energyToOverflow(stored);
    const qint64 turnsLeft = staff.idleLimit() - state.idle.most;
    return {.storedAtWorst = stored,
            .largestApply = largestApply,
            .safeApplies = countSafeApplies(staff, stored, largestApply),
            .safeEnergy = overflowsAt ? std::optional(*overflowsAt - 1) : std::nullopt,
            .applyNow = act(state, {.type = ActionType::Apply}),
            .applyWhenFull = act(full, {.type = ActionType::Apply}),
            .turnsLeft = turnsLeft,
            .useByTurn = state.turn.least + turnsLeft,
            .loss = {staff.loss(state.stored.least), staff.loss(state.stored.most)}};
}

Casts sureCasts(State state, int cost, bool amulet)
{
    if (state.isDead()) {
        return {};
    }
    const Range each = castingCost(cost, amulet);
    const qint64 alone = state.energy.least / each.most;

    // Those casts leave the staff's clock running, so it may have a leak due by the time that it is needed.
    state.regenerates = false;
    state.energy = state.energy - Range{alone * each.least, alone * each.most};
    state.idle = state.idle + alone;
    const Action cast{.type = ActionType::Cast, .amount = cost, .amulet = amulet};
    qint64 casts = alone;
    for (Step step = act(state, cast); step.refusal == Refusal::None; step = act(step.after, cast)) {
        ++casts;
    }
    return {.byHeroAlone = alone, .withStaff = casts};
}

} // namespace yendor::staff
