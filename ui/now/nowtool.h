#pragma once

#include "ui/shell/tool.h"

namespace yendor::ui {

/// The Now page, with Play and the alert above every page. Its example is made of those of `parts`, in the chosen game
/// if its gods are covered and otherwise in FIQHack.
[[nodiscard]] Tool nowTool(const QList<Tool>& parts);

} // namespace yendor::ui
