#pragma once

#include "core/read/frame/statusline.h"

#include <QStringList>

namespace yendor::read {

/// The status that curses draws down one side of a screen.
struct SideStatus {
    StatusLine status{};
    /// The screen starts level with it, or with its frame.
    qsizetype firstLine = 0;
};

/// Cuts the columns of each such status out of its screen's lines, so that the rest reads as any other screen.
[[nodiscard]] QList<SideStatus> takeSideStatuses(QStringList& lines);

} // namespace yendor::read
