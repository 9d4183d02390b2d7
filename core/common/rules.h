#pragma once

#include "core/common/enumkeys.h"

namespace yendor {

/// Whose word counts where the two differ: the game's, or that of the published spoilers.
enum class Rules { Game, Published };

constexpr auto enumKeys(Rules)
{
    return std::array{"game", "published"};
}

} // namespace yendor
