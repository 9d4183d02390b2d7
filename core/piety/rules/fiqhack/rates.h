#pragma once

#include <QtGlobal>

#include <algorithm>

/// The exchange rates of an offering on the hero's own altar. Source: FIQHack pray.c, dosacrifice().
namespace yendor::piety::fiqhack {

inline constexpr qint64 valuePerRecord = 100;
inline constexpr qint64 valuePerTurn = 5;
/// The record gained for a unicorn, and by a chaotic hero for their own race.
inline constexpr qint64 recordBonus = 5;
/// From this value up, converting an altar is certain.
inline constexpr qint64 sureConversion = 1200;

[[nodiscard]] constexpr double conversionChance(qint64 value)
{
    return static_cast<double>(std::clamp<qint64>(value, 0, sureConversion)) / sureConversion;
}

/// The points of record, or turns of timeout, that a value pays off at a rate. Any offering pays at least one.
[[nodiscard]] constexpr qint64 paidOff(qint64 value, qint64 rate)
{
    return std::max<qint64>(1, value / rate);
}

} // namespace yendor::piety::fiqhack
