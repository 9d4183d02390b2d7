#pragma once

#include "core/piety/model/event.h"

/// The figures of prayer. Source: pray.c, can_pray(), in_trouble(), pleased().
namespace yendor::piety {

inline constexpr int prayerTurns = 3;
inline constexpr qint64 stridentRecord = 4;
inline constexpr qint64 devoutRecord = 14;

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

/// The same in any of the games. From NetHack 3.6 on it depends on the level. Source: pray.c, critically_low_hp().
[[nodiscard]] constexpr int lowHitPoints(int maximum, int level, GameVersion version)
{
    if (version == GameVersion::FiqHack || version == GameVersion::NetHack343) {
        return lowHitPoints(maximum);
    }
    const int divisor = level <= 5 ? 5 : level <= 13 ? 6 : level <= 21 ? 7 : level <= 29 ? 8 : 9;
    return std::max(5, std::min(maximum, 15 * level) / divisor);
}

/// The most that count as trouble in each of these games, at any level if it is not known.
[[nodiscard]] int lowHitPoints(int maximum, std::optional<int> level, GameVersions versions);

/// The chance that rnl(sides), a roll that Luck pulls down, is at most `limit`. Source: rnd.c.
[[nodiscard]] Chance luckyRollAtMost(qint64 limit, Range sides, Range luck, GameVersion version);

/// The trouble that the game sees: a cursed luck item is a minor one in itself.
[[nodiscard]] Trouble troubleInEffect(const State& hero, Trouble felt);

/// The records with which the god prayed to does not object. Another god minds a bad record less, or a good one more.
[[nodiscard]] Range acceptableRecord(const State& hero);

/// How much a safe prayer mends, from least to most.
enum class Help { WorstMajor = 1, AllMajor, Worst, All, Favour };

/// The chance that a safe prayer with some trouble gives at least this much help.
[[nodiscard]] Chance helpChance(const State& hero, Help help);

} // namespace yendor::piety
