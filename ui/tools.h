#pragma once

#include "ui/shell/tool.h"

namespace yendor::ui {

/// Now, the amulet encyclopedia, the piety planner, the staff simulator and Games.
[[nodiscard]] QList<Tool> almanacTools();

} // namespace yendor::ui
