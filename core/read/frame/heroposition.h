#pragma once

#include <QPoint>

namespace yendor::read {

/// Where the hero is on the screen. A recording shows that by the cursor, which a paste lacks.
struct HeroPosition {
    /// What was drawn there before the hero was.
    enum class Ground { Hidden, Floor, Altar };

    QPoint cell{};
    Ground ground = Ground::Hidden;

    friend bool operator==(const HeroPosition&, const HeroPosition&) = default;
};

} // namespace yendor::read
