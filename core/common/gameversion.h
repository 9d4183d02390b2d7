#pragma once

#include "core/common/enumset.h"

namespace yendor {

/// The games that the almanac covers.
enum class GameVersion { NetHack322, NetHack343, NetHack367, NetHack500, FiqHack };

constexpr auto enumKeys(GameVersion)
{
    return std::array{"3.2.2", "3.4.3", "3.6.7", "5.0.0", "fiqhack"};
}

using GameVersions = EnumSet<GameVersion>;

/// NetHack itself, as against its variants.
inline constexpr GameVersions netHackVersions{GameVersion::NetHack322, GameVersion::NetHack343, GameVersion::NetHack367,
                                              GameVersion::NetHack500};
/// Those whose prayer and sacrifice are covered, and the NetHacks among them.
inline constexpr GameVersions prayerVersions{GameVersion::NetHack343, GameVersion::NetHack367, GameVersion::NetHack500,
                                             GameVersion::FiqHack};
inline constexpr GameVersions netHackPrayerVersions = prayerVersions & netHackVersions;

[[nodiscard]] constexpr bool isNetHack(GameVersion version)
{
    return netHackVersions.has(version);
}

/// The one whose prayer to show where several fit.
[[nodiscard]] constexpr GameVersion usualOf(GameVersions versions)
{
    for (const GameVersion each : {GameVersion::NetHack367, GameVersion::NetHack500, GameVersion::NetHack343}) {
        if (versions.has(each)) {
            return each;
        }
    }
    return (versions & prayerVersions).only().value_or(GameVersion::FiqHack);
}

} // namespace yendor
