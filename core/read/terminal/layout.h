#pragma once

#include "core/read/terminal/terminalgrid.h"

#include <QRect>

#include <optional>

namespace yendor::read {

enum class FrontEnd { Tty, Curses, Fiqhack };

/// Where a game keeps its messages, worked out from where its status stands.
struct Layout {
    FrontEnd frontEnd = FrontEnd::Tty;
    /// The row with the hit points.
    int statusRow = 0;
    bool framed = false;
    QRect messages{};

    /// Empty unless the picture shows the status whole.
    [[nodiscard]] static std::optional<Layout> of(const TerminalGrid& grid);

    [[nodiscard]] bool showsStatus(const TerminalGrid& grid) const;
    /// Whether a box lies over any of the messages.
    [[nodiscard]] bool isCovered(const TerminalGrid& grid) const;
    [[nodiscard]] bool isStatusCovered(const TerminalGrid& grid) const;
};

[[nodiscard]] bool isFrame(QChar character);
/// Whether the row holds words or figures, and is not just map.
[[nodiscard]] bool hasWords(QStringView row);

} // namespace yendor::read
