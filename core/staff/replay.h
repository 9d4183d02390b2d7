#pragma once

#include "core/staff/timeline.h"

namespace yendor::staff {

/// What is known of staff and hero at one moment. The truth is never outside a range.
struct State {
    Reading reading = Reading::Examples;
    bool regenerates = false;
    /// Whether the latest action regains energy at the average rate.
    bool averageLuck = false;
    Hero hero{};
    int enchantment = 0;
    bool wielded = true;
    Range stored = Range::exactly(0);
    Range recharges = Range::exactly(0);
    Range idle = Range::exactly(0);
    Range turn = Range::exactly(1);
    Range energy = Range::exactly(0);
    Range hp = Range::exactly(1);

    /// The staff at its fewest recharges, when it absorbs most, and at its most.
    [[nodiscard]] Staff freshest() const { return {enchantment, static_cast<int>(recharges.least), reading}; }
    [[nodiscard]] Staff mostWorn() const { return {enchantment, static_cast<int>(recharges.most), reading}; }

    [[nodiscard]] bool mayLeak() const { return idle.most > freshest().idleLimit(); }
    [[nodiscard]] bool mustLeak() const { return idle.least > freshest().idleLimit(); }
    [[nodiscard]] bool mayBeDead() const { return hp.least == 0; }
    [[nodiscard]] bool isDead() const { return hp.most == 0; }
};

enum class Refusal { None, Dead, Unwielded, AlreadyWielded, ShortOfEnergy };

/// What one action did.
struct Step {
    State after{};
    Range absorbed = Range::exactly(0);
    Range released = Range::exactly(0);
    Range leaked = Range::exactly(0);
    Range bonusDamage = Range::exactly(0);
    /// Hit points that an overflow took, or would have taken from a hero with enough of them.
    Range harm = Range::exactly(0);
    /// Why the action was, or may have been, refused.
    Refusal refusal = Refusal::None;
    /// With a refusal: it is not certain, and the ranges cover both outcomes.
    bool mayBeDone = true;

    [[nodiscard]] bool isSensed() const { return leaked.most > 0 && after.hero.sensesLeaks(); }
};

[[nodiscard]] State startOf(const Timeline& timeline);

/// Carries out one action. An exact state gives an exact step, unless it regenerates or the Amulet drains.
/// A hero who only may be dead is taken to be alive, since they act.
[[nodiscard]] Step act(State state, const Action& action);

/// The action that must come first for this one to be true: energy above the maximum shows that the maximum has risen.
[[nodiscard]] std::optional<Action> impliedBy(const Action& action, const State& state);

/// Turns of waiting until energy is full, with the best luck and the worst; 0 if it does not come back.
[[nodiscard]] Range turnsToFullEnergy(const State& state);
/// The same with average luck, from the least energy that the hero may have.
[[nodiscard]] qint64 turnsToRest(const State& state);

/// One step for each action.
[[nodiscard]] QList<Step> replay(const Timeline& timeline);

/// Puts an action at the end, after any that it implies. Throws InputError at the limit.
void putAction(Timeline& timeline, const Action& action);
/// Throws InputError for too many actions.
void checkLength(const Timeline& timeline);

/// The state after the last action.
[[nodiscard]] State endOf(const Timeline& timeline);

} // namespace yendor::staff
