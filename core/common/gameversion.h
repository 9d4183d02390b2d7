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

/// Those whose prayer and sacrifice are covered, and the NetHacks among them.
inline constexpr GameVersions prayerVersions = ~GameVersions{GameVersion::NetHack322};
inline constexpr GameVersions netHackPrayerVersions = prayerVersions & ~GameVersions{GameVersion::FiqHack};

[[nodiscard]] constexpr bool isNetHack(GameVersion version)
{
    return version != GameVersion::FiqHack;
}

/// The one whose prayer to show where several fit.
[[nodiscard]] constexpr GameVersion usualOf(GameVersions versions)
{
    for (const GameVersion each : {GameVersion::NetHack367, GameVersion::NetHack500, GameVersion::NetHack343}) {
        if (versions.has(each)) {
            return each;
        }
    }
    return GameVersion::FiqHack;
}

} // namespace yendor
