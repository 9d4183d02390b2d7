#pragma once

#include "core/common/enumkeys.h"

namespace yendor::piety {

/// The kind of body that the hero is in, as far as the gods care.
enum class Form { Ordinary, Undead, Demon };

constexpr auto enumKeys(Form)
{
    return std::array{"ordinary", "undead", "demon"};
}

/// By a species' name in any letter case. Anything else, such as a rank, is ordinary.
[[nodiscard]] Form formNamed(const QString& species);

} // namespace yendor::piety
