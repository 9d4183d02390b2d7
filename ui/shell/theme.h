#pragma once

#include "core/common/enumkeys.h"

namespace yendor::ui {

enum class Theme { System, Light, Dark };

constexpr auto enumKeys(Theme)
{
    return std::array{"system", "light", "dark"};
}

/// Restyles the whole application. Light and Dark use Fusion, since native styles ignore a palette.
void applyTheme(Theme theme);

} // namespace yendor::ui
