#pragma once

#include "core/common/savedfield.h"
#include "core/game/write/pack/inventory.h"
#include "core/piety/model/offering.h"

namespace yendor::read {

/// What can be offered besides the things in the pack.
struct OfferableItems {
    static constexpr qsizetype mostOnAltar = 50;

    std::optional<int> purse{};
    /// The one thing underfoot that can be offered, if it was named since the last offering.
    piety::Offering floor{};
    /// The corpses that lay on this level's altar when it was last seen.
    QList<Carried> onAltar{};
    /// The choices of the last offering, if its answer was hidden. The one that is missing next was offered.
    QString hiddenAmong{};

    static constexpr auto savedFields()
    {
        return std::tuple{SavedField{"purse", &OfferableItems::purse}, SavedField{"floor", &OfferableItems::floor},
                          SavedField{"onAltar", &OfferableItems::onAltar, {0, mostOnAltar}},
                          SavedField{"hiddenAmong", &OfferableItems::hiddenAmong}};
    }

    friend bool operator==(const OfferableItems&, const OfferableItems&) = default;
};

} // namespace yendor::read
