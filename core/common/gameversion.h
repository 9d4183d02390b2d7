#pragma once

#include "core/common/enumkeys.h"

namespace yendor::amulet {

/// The games whose amulets are covered.
enum class Version { NetHack322, NetHack343, NetHack367, NetHack500, FiqHack };

constexpr auto enumKeys(Version)
{
    return std::array{"3.2.2", "3.4.3", "3.6.7", "5.0.0", "fiqhack"};
}

} // namespace yendor::amulet
