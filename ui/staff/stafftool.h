#pragma once

#include "ui/shell/tool.h"

namespace yendor::ui {

[[nodiscard]] Tool staffTool();

} // namespace yendor::ui
