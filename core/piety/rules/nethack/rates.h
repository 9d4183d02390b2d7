#pragma once

#include "core/piety/model/state.h"

/// What an offering's value buys on the hero's own altar. Source: NetHack pray.c, dosacrifice().
namespace yendor::piety::nethack {

inline constexpr qint64 fullValue = 24;
inline constexpr qint64 crownLuck = 10;
/// The record gained for a unicorn, and by a chaotic hero for their own race.
inline constexpr qint64 recordGain = 5;
/// The odds of the timeout after a gift allow for so many artifacts beyond those that are known. Its bounds allow for
/// all.
inline constexpr qint64 unseenArtifacts = 4;

[[nodiscard]] constexpr qint64 angerPaid(qint64 value, Alignment alignment)
{
    return value * (alignment == Alignment::Chaotic ? 2 : 3) / fullValue;
}

[[nodiscard]] constexpr qint64 recordPaid(qint64 value)
{
    return std::min(value, fullValue);
}

[[nodiscard]] constexpr qint64 timeoutPaid(qint64 value, Alignment alignment)
{
    return value * (alignment == Alignment::Chaotic ? 500 : 300) / fullValue;
}

/// Base luck after an offering with nothing owed that brings no gift.
[[nodiscard]] constexpr qint64 luckAfter(qint64 luck, qint64 value, GameVersion version)
{
    qint64 gain = value * luckLimits.most / (2 * fullValue);
    if (version == GameVersion::NetHack500) {
        gain = std::clamp<qint64>(value - luck, 0, gain);
    }
    return std::clamp<qint64>(luck + gain, 0, luckLimits.most);
}

/// One offering in so many brings a gift, when one can come.
[[nodiscard]] constexpr qint64 giftOdds(qint64 gifts, qint64 artifacts, GameVersion version)
{
    return (version == GameVersion::NetHack500 ? 6 : 10) + 2 * gifts * artifacts;
}

[[nodiscard]] constexpr double altarChance(qint64 level)
{
    return static_cast<double>(level + 2) / static_cast<double>(level + 8);
}

} // namespace yendor::piety::nethack
