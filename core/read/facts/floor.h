#pragma once

#include "core/piety/model/offering.h"
#include "core/read/facts/facts.h"
#include "core/read/facts/item.h"

namespace yendor::read {

/// What a list of the things underfoot, or the status line's word for the ground, says outright. Whatever is empty,
/// the frame does not show.
struct Floor {
    /// With Altar::None if there is none.
    std::optional<piety::Place> altar{};
    std::optional<piety::God> god{};
    /// The one thing here that can be offered; Something if there is none, or more than one.
    std::optional<piety::Offering> offering{};
    std::optional<QList<Item>> corpsesOnAltar{};
};

[[nodiscard]] Floor floorOn(const Frame& frame, const Facts& shown);
[[nodiscard]] piety::Place altarTo(piety::God god, bool isHigh = false);
/// For a fact of the kind FactKind::AltarHere.
[[nodiscard]] piety::Place altarIn(const Fact& fact);

} // namespace yendor::read
