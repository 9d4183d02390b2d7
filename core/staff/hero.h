#pragma once

#include "core/common/enumkeys.h"
#include "core/common/range.h"

namespace yendor::staff {

/// `Stressed` stands for that or any heavier load.
enum class Encumbrance { Unencumbered, Burdened, Stressed };

constexpr auto enumKeys(Encumbrance)
{
    return std::array{"unencumbered", "burdened", "stressed"};
}

/// Energy comes back in ticks: on each turn that is a multiple of `period`, by 1 to `mostGain` with even odds.
struct Regeneration {
    int period = 1;
    /// 0 if there is no regeneration.
    int mostGain = 0;

    [[nodiscard]] constexpr bool isStopped() const { return mostGain == 0; }
    [[nodiscard]] constexpr double meanGain() const { return isStopped() ? 0 : (1 + mostGain) / 2.0; }

    /// The energy that so many ticks can bring.
    [[nodiscard]] constexpr Range gain(Range ticks) const
    {
        return {isStopped() ? 0 : ticks.least, ticks.most * mostGain};
    }

    /// The energy that average luck brings from the game's start to `turn`, rounded down.
    [[nodiscard]] constexpr qint64 meanGainBy(qint64 turn) const
    {
        return isStopped() ? 0 : turn / period * (1 + mostGain) / 2;
    }

    /// Turns from the game's turn `turn` until average luck has brought `energy`; 0 if it never will.
    [[nodiscard]] constexpr qint64 meanTurnsToGain(qint64 energy, qint64 turn) const
    {
        const qint64 lastTick = (2 * (meanGainBy(turn) + energy) + mostGain) / (1 + mostGain);
        return isStopped() || energy <= 0 ? 0 : lastTick * period - turn;
    }

    /// Turns from the game's turn `turn` to the next tick.
    [[nodiscard]] constexpr int untilTickFrom(qint64 turn) const { return period - static_cast<int>(turn % period); }

    /// Ticks in the coming `turns`, when the first is `untilTick` turns away.
    [[nodiscard]] constexpr qint64 ticksIn(qint64 turns, int untilTick) const
    {
        return turns < untilTick ? 0 : (turns - untilTick) / period + 1;
    }

    /// How far away the next tick is once those turns have passed.
    [[nodiscard]] constexpr int untilTickAfter(qint64 turns, int untilTick) const
    {
        return static_cast<int>(untilTick + ticksIn(turns, untilTick) * period - turns);
    }

    friend constexpr bool operator==(Regeneration, Regeneration) = default;
};

/// What seldom changes about the hero.
struct Hero {
    int level = 10;
    bool wizard = true;
    int intelligence = 18;
    int wisdom = 12;
    Encumbrance encumbrance = Encumbrance::Unencumbered;
    /// Carrying the Eye of the Aethiopica.
    bool eye = false;
    int maxEnergy = 80;

    [[nodiscard]] constexpr bool sensesLeaks() const { return intelligence > 10; }

    /// Source: NetHack 3.4.3 allmain.c, moveloop().
    [[nodiscard]] constexpr Regeneration regeneration() const
    {
        if (encumbrance == Encumbrance::Stressed && !eye) {
            return {};
        }
        return {.period = eye ? 1 : (38 - level) * (wizard ? 3 : 4) / 6, .mostGain = (wisdom + intelligence) / 15 + 1};
    }

    friend constexpr bool operator==(const Hero&, const Hero&) = default;
};

} // namespace yendor::staff
