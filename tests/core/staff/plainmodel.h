#pragma once

#include "core/staff/chargeproblem.h"

#include <QRandomGenerator>

/// The staff played turn by turn in plain numbers, with dice. It shares no rule with core, so that it can check it.
namespace yendor::staff::plain {

struct Player {
    int enchantment = 0;
    int penalty = 10;
    int recharges = 0;
    int stored = 0;
    int idle = 0;
    int energy = 0;
    int maxEnergy = 0;
    int hp = 1;
    int turn = 1;
    int period = 1;
    int mostGain = 0;
    bool wielded = true;
    int leaked = 0;
    int applies = 0;

    [[nodiscard]] int dueLoss() const
    {
        const int size = std::abs(enchantment);
        return idle > 300 - 50 * size ? stored * std::min(100, 10 * (size + 1)) / 100 : 0;
    }

    [[nodiscard]] int intake() const
    {
        return std::max(
            0, std::min({energy * (9 - enchantment) / 10, 100 - 10 * enchantment - penalty * recharges, energy}));
    }

    [[nodiscard]] bool wouldApply(int applyAt) const
    {
        return energy >= applyAt && intake() >= 1 && stored - dueLoss() + intake() <= 500;
    }

    void checkLeak()
    {
        leaked += dueLoss();
        stored -= dueLoss();
        idle = 0;
    }

    void apply()
    {
        checkLeak();
        const int amount = intake();
        energy -= amount;
        stored += amount;
        ++applies;
        if (stored > 500) {
            hp = std::max(0, hp - (stored - 500));
            stored = 500;
            recharges = std::min(7, recharges + 1);
        }
    }

    /// Whether the turn that begins brings energy.
    bool nextTurn()
    {
        ++idle;
        return ++turn % period == 0 && mostGain > 0;
    }

    void gain(int amount) { energy = std::max(energy, std::min(maxEnergy, energy + amount)); }

    void passTurn(QRandomGenerator& dice)
    {
        if (nextTurn()) {
            gain(1 + dice.bounded(mostGain));
        }
    }
};

[[nodiscard]] inline Player playerOf(const ChargeProblem& problem)
{
    return {.enchantment = problem.staff.enchantment,
            .penalty = problem.staff.reading == Reading::Examples ? 10 : 5,
            .recharges = problem.staff.recharges,
            .stored = problem.stored,
            .idle = problem.idle,
            .energy = problem.energy,
            .maxEnergy = problem.maxEnergy,
            .turn = static_cast<int>(problem.turn),
            .period = problem.regeneration.period,
            .mostGain = problem.regeneration.mostGain};
}

/// Follows a rule until the goal is reached, or to the end of turn `lastTurn`.
[[nodiscard]] inline Player charge(const ChargeProblem& problem, int applyAt, int lastTurn, QRandomGenerator& dice)
{
    for (Player player = playerOf(problem);; player.passTurn(dice)) {
        if (player.wouldApply(applyAt)) {
            player.apply();
        }
        if (player.stored >= problem.goal || player.turn >= lastTurn) {
            return player;
        }
    }
}

/// A level 10 Wizard with Intelligence 18, Wisdom 12 and 80 energy, who wants 400 in a +0 staff.
inline constexpr ChargeProblem apprentice{
    .regeneration = {.period = 14, .mostGain = 3}, .energy = 80, .maxEnergy = 80, .goal = 400};

} // namespace yendor::staff::plain
