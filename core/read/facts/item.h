#pragma once

#include "core/amulet/kind.h"

namespace yendor::read {

using amulet::Buc;

/// A stack of things, as one line of the game's names it.
struct Item {
    /// In the singular, with no article, status, enchantment or note: "potion of holy water", "amulet called esp".
    QString name{};
    /// What the player named this one.
    QString named{};
    int count = 1;
    Buc buc = Buc::Unknown;
    std::optional<int> charges{};
    bool worn = false;
    bool wielded = false;
    bool partlyEaten = false;

    [[nodiscard]] bool isCorpse() const { return name.endsWith(u" corpse"); }
    /// Whether both names can be of the same stack, given that one may leave out the status.
    [[nodiscard]] bool fits(const Item& other) const;

    friend bool operator==(const Item&, const Item&) = default;
};

/// What the game's own notes after a name say, as in "(being worn) (unpaid, 266 zorkmids) {20}".
struct ItemNotes {
    /// The text before them. Any other brackets are the player's, and stay in it.
    QStringView name{};
    std::optional<int> charges{};
    std::optional<int> price{};
    bool worn = false;
    bool wielded = false;
    /// In use in any other way, such as in the quiver or lit.
    bool isReadied = false;
};

[[nodiscard]] ItemNotes notesEnding(QStringView text);

/// From "potions of acid" to "potion of acid".
[[nodiscard]] QString singularOf(QString name);

/// Reads "2 uncursed partly eaten lizard corpses named Liz (weapon in hand) {20}". Source: objnam.c, doname().
[[nodiscard]] Item readItem(QStringView text);

} // namespace yendor::read
