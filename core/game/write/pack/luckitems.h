#pragma once

#include "core/game/write/pack/inventory.h"
#include "core/piety/model/event.h"

namespace yendor::read {

/// What a pack shows of luckstones and the artifacts that work as one.
struct LuckItems {
    /// Of those whose kind and status are both known.
    piety::LuckItem sure = piety::LuckItem::None;
    /// An incident for each thing that leaves a doubt, such as a gray stone.
    piety::Messages doubts{};

    [[nodiscard]] bool isEmpty() const { return *this == LuckItems(); }

    friend bool operator==(const LuckItems&, const LuckItems&) = default;
};

[[nodiscard]] bool isLuckItem(const Item& item);
[[nodiscard]] bool isGrayStone(const Item& item);
[[nodiscard]] bool isMitre(const Item& item);
[[nodiscard]] LuckItems luckItemsIn(const Inventory& inventory);

/// The rows that say all of it afresh.
[[nodiscard]] QList<piety::Row> rowsFor(const LuckItems& carried, Range turns);
/// Only those that the change needs.
[[nodiscard]] QList<piety::Row> rowsBetween(const LuckItems& before, const LuckItems& after, Range turns);
/// For putting on or taking off an Archeologist's fedora or the Mitre of Holiness; none for anything else.
[[nodiscard]] QList<piety::Row> rowsForWearing(const Item& item, bool worn, std::optional<piety::Role> role,
                                               Range turns);

} // namespace yendor::read
