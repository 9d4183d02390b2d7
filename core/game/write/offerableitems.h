#pragma once

#include "core/read/facts/inventory.h"
#include "core/read/frame/sentences.h"

namespace yendor::read {

/// No message names an offering. The answer to the prompt does, to one who has followed the pack, the purse and the
/// floor.
struct OfferableItems {
    QMap<QChar, piety::Stock> letters{};
    std::optional<int> purse{};
    /// The one thing underfoot that can be offered, if it was named since the last offering.
    piety::Offering floor{};

    /// Follows what is picked up, dropped and stepped on. Gives whether the sentence named something to offer.
    bool hear(const Sentence& sentence);
    /// Takes in what is on show after a screen's messages.
    void see(const Frame& screen, const Inventory& inventory);

    /// What a letter, `$` or `,` stands for.
    [[nodiscard]] piety::Offering namedBy(QChar answer) const;
    void useUp(QChar answer);

    friend bool operator==(const OfferableItems&, const OfferableItems&) = default;
};

} // namespace yendor::read
