#pragma once

#include "core/piety/ledger/pack.h"
#include "core/words/piety/words.h"

namespace yendor::piety::words {

/// What a player typed of what they have: "2 soldier ants, troll, 3 food rations, 3000 gold".
struct PackLine {
    /// A part that was not understood.
    struct Unread {
        QString text{};
        QString problem{};
        /// The same part with the nearest name; empty if none is close.
        QString corrected{};
    };

    QList<Stock> items{};
    std::optional<int> gold{};
    QList<Unread> unread{};

    /// The gold replaces the pack's. Throws InputError past the limit on items.
    void addTo(Pack& pack) const;
};

/// Corpses are fresh on `turn`, unless an age follows the name: "troll (30 turns old)".
[[nodiscard]] PackLine readPackLine(const QString& text, GameVersions versions, int turn);

/// "2 soldier ants · 2,100", "3 food rations, 2 kept", and then anything to beware of.
[[nodiscard]] Advice stockWords(const Stock& stock, const State& hero, int turn, Rules rules);
[[nodiscard]] Advice purseWords(const Pack& pack);

} // namespace yendor::piety::words
