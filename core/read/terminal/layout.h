#pragma once

#include "core/read/terminal/terminalgrid.h"

#include <QRect>

#include <optional>

namespace yendor::follow {

enum class FrontEnd { Tty, Curses, Fiqhack };

/// Where a game keeps its messages, worked out from where its status stands.
struct Layout {
    FrontEnd frontEnd = FrontEnd::Tty;
    /// The row with the hit points.
    int statusRow = 0;
    bool framed = false;
    QRect messages{};

    /// Empty unless the picture shows the status whole.
    [[nodiscard]] static std::optional<Layout> of(const Picture& picture);

    [[nodiscard]] bool showsStatus(const Picture& picture) const;
    /// Whether a box lies over any of the messages.
    [[nodiscard]] bool isCovered(const Picture& picture) const;
    [[nodiscard]] bool isStatusCovered(const Picture& picture) const;
};

[[nodiscard]] bool isFrame(QChar character);
/// Whether the row holds words or figures, and is not just map.
[[nodiscard]] bool hasWords(QStringView row);

} // namespace yendor::follow
