#pragma once

#include "core/common/enumkeys.h"

namespace yendor {

enum class Alignment { Lawful, Neutral, Chaotic };

constexpr auto enumKeys(Alignment)
{
    return std::array{"lawful", "neutral", "chaotic"};
}

} // namespace yendor
