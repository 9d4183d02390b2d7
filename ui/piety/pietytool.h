#pragma once

#include "ui/shell/tool.h"

namespace yendor::ui {

[[nodiscard]] Tool pietyTool();

} // namespace yendor::ui
