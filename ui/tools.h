#pragma once

#include "ui/shell/tool.h"

namespace yendor::ui {

/// The amulet encyclopedia, the piety planner and the staff simulator.
[[nodiscard]] QList<Tool> almanacTools();

} // namespace yendor::ui
