#pragma once

#include "core/common/enumkeys.h"
#include "core/common/range.h"
#include "core/piety/model/chance.h"

namespace yendor::piety {

/// What an angry god does, besides taking away divine protection. Source: FIQHack pray.c, angrygods().
enum class Punishment { Warning, LostLevel, Curses, BallAndChain, Minion, Smiting };

constexpr auto enumKeys(Punishment)
{
    return std::array{"warning", "lostLevel", "curses", "ballAndChain", "minion", "smiting"};
}

/// `severity` is from 1 to 15.
[[nodiscard]] Chance punishmentChance(Punishment punishment, Range severity);

} // namespace yendor::piety
