#pragma once

#include "core/piety/event.h"

/// The figures of prayer. Source: FIQHack pray.c, can_pray(), in_trouble(), pleased().
namespace yendor::piety {

inline constexpr int prayerTurns = 3;

/// The most timeout with which a prayer is still safe.
[[nodiscard]] constexpr qint64 toleratedTimeout(Trouble trouble)
{
    return trouble == Trouble::Major ? 200 : trouble == Trouble::Minor ? 100 : 0;
}

/// The most hit points that count as major trouble.
[[nodiscard]] constexpr int lowHitPoints(int maximum)
{
    return std::max(5, maximum / 7);
}

/// The trouble that the game sees: a cursed luck item is a minor one in itself.
[[nodiscard]] Trouble troubleInEffect(const State& hero, Trouble felt);

/// The records with which the god prayed to does not object. Another god minds a bad record less, or a good one more.
[[nodiscard]] Range acceptableRecord(const State& hero);

/// How much a safe prayer mends, from least to most.
enum class Help { WorstMajor = 1, AllMajor, Worst, All, Favour };

/// The chance that a safe prayer with some trouble gives at least this much help.
[[nodiscard]] Chance helpChance(const State& hero, Help help);

} // namespace yendor::piety
