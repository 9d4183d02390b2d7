#pragma once

#include "core/common/enumkeys.h"

namespace yendor::ui {

enum class Theme { System, Light, Dark };

constexpr auto enumKeys(Theme)
{
    return std::array{"system", "light", "dark"};
}

/// Restyles the whole application. System is light or dark as the desktop was at the start.
void applyTheme(Theme theme);

} // namespace yendor::ui
