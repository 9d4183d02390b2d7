#pragma once

#include "core/amulet/kind.h"
#include "core/game/troubles.h"
#include "core/piety/model/chance.h"

#include "core/common/savedfield.h"

namespace yendor {

/// A moment of play, with the odds as they were known then. It is written while reading, because text that comes later
/// changes what the ledger and the board say of the past.
struct JournalEntry {
    enum class Kind { Prayer, Trouble, Amulet, Death };

    Kind kind = Kind::Prayer;
    std::optional<int> turn{};
    /// How many rows the ledger had, which gives the order in a game that shows no turns.
    int rows = 0;
    /// That a prayer was safe; for an amulet, that it would strangle.
    piety::Chance chance{};

    /// The hero's worst, and the hit points at the time.
    std::optional<MajorTrouble> trouble{};
    std::optional<int> hp{};
    std::optional<int> maxHp{};
    /// For a trouble: it has passed, and on which turn.
    bool passed = false;
    std::optional<int> until{};

    /// For an amulet: which was put on, and whether it was sure to come off again if it strangled.
    std::optional<amulet::Appearance> appearance{};
    bool comesOff = false;

    static constexpr auto savedFields()
    {
        return std::tuple{
            SavedField{"kind", &JournalEntry::kind},        SavedField{"turn", &JournalEntry::turn},
            SavedField{"rows", &JournalEntry::rows},        SavedField{"chance", &JournalEntry::chance},
            SavedField{"trouble", &JournalEntry::trouble},  SavedField{"hp", &JournalEntry::hp},
            SavedField{"maxHp", &JournalEntry::maxHp},      SavedField{"passed", &JournalEntry::passed},
            SavedField{"until", &JournalEntry::until},      SavedField{"appearance", &JournalEntry::appearance},
            SavedField{"comesOff", &JournalEntry::comesOff}};
    }

    friend bool operator==(const JournalEntry&, const JournalEntry&) = default;
};

constexpr auto enumKeys(JournalEntry::Kind)
{
    return std::array{"prayer", "trouble", "amulet", "death"};
}

/// Oldest first.
using Journal = QList<JournalEntry>;

} // namespace yendor
