#pragma once

#include "ui/shell/tool.h"

namespace yendor::ui {

/// Every tool's hits and the pages that match, best first. Empty text lists the pages.
[[nodiscard]] QList<SearchHit> searchEverything(const QList<Tool>& tools, const QString& text,
                                                const GameAnalysis& analysis);

} // namespace yendor::ui
