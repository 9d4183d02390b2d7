#pragma once

#include "ui/shell/tool.h"

namespace yendor::ui {

[[nodiscard]] Tool amuletTool();

} // namespace yendor::ui
