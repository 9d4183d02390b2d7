#pragma once

#include "core/game/pietyreader.h"

namespace yendor::read {

/// What a text proves by itself, with nothing assumed about the hero.
struct PietyProof {
    /// The hero's god at the start of the text, and at its end, if it names them.
    std::optional<piety::God> firstGod{};
    std::optional<piety::God> god{};
    /// At the end of the text.
    Range piety{};
    Range timeout{};
};

[[nodiscard]] PietyProof provenBy(const PietyReading& reading);

} // namespace yendor::read
