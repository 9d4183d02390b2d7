#pragma once

#include "core/common/enumset.h"

namespace yendor::piety {

/// The games whose prayer and sacrifice are covered.
enum class Edition { NetHack343, NetHack367, NetHack500, FiqHack };

constexpr auto enumKeys(Edition)
{
    return std::array{"3.4.3", "3.6.7", "5.0.0", "fiqhack"};
}

using Editions = EnumSet<Edition>;

inline constexpr Editions netHackEditions{Edition::NetHack343, Edition::NetHack367, Edition::NetHack500};

[[nodiscard]] constexpr bool isNetHack(Edition edition)
{
    return edition != Edition::FiqHack;
}

/// The one to show where several fit: the most played.
[[nodiscard]] constexpr Edition usualOf(Editions editions)
{
    for (const Edition each : {Edition::NetHack367, Edition::NetHack500, Edition::NetHack343}) {
        if (editions.has(each)) {
            return each;
        }
    }
    return Edition::FiqHack;
}

} // namespace yendor::piety
