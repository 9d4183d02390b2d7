#pragma once

#include "core/common/chunkedlist.h"
#include "core/piety/model/message.h"
#include "core/piety/model/offering.h"
#include "core/piety/model/state.h"

namespace yendor::piety {

/// The hero's worst trouble.
enum class Trouble { None, Minor, Major };

constexpr auto enumKeys(Trouble)
{
    return std::array{"none", "minor", "major"};
}

struct Offer {
    Offering offering{};
    friend bool operator==(const Offer&, const Offer&) = default;
};

struct Pray {
    /// Nothing if it is not known.
    std::optional<Trouble> trouble = Trouble::None;
    friend bool operator==(Pray, Pray) = default;
};

enum class PetDeath { Direct, Swap };

constexpr auto enumKeys(PetDeath)
{
    return std::array{"direct", "swap"};
}

struct KillPet {
    PetDeath how = PetDeath::Direct;
    friend bool operator==(KillPet, KillPet) = default;
};

struct Wait {
    int turns = 0;
    friend bool operator==(Wait, Wait) = default;
};

struct Wish {
    friend bool operator==(Wish, Wish) = default;
};

/// Something about the hero that the player can state outright.
enum class Attribute {
    Level,
    Luck,
    Record,
    Piety,
    Timeout,
    Gifts,
    LuckItem,
    RestingLuck,
    Crowned,
    Demigod,
    CarriesAmulet,
    Gloves,
    Mitre,
    Anger,
    Artifacts,
};

constexpr auto enumKeys(Attribute)
{
    return std::array{"level",   "luck",    "record",        "piety",  "timeout", "gifts", "luckItem", "restingLuck",
                      "crowned", "demigod", "carriesAmulet", "gloves", "mitre",   "anger", "artifacts"};
}

[[nodiscard]] constexpr bool isYesOrNo(Attribute attribute)
{
    return attribute >= Attribute::Crowned && attribute <= Attribute::Mitre;
}
[[nodiscard]] constexpr bool existsIn(Attribute attribute, GameVersion version)
{
    const GameTraits game = traitsOf(version);
    switch (attribute) {
    case Attribute::Piety: return game.hasPiety;
    case Attribute::Anger: return !game.hasPiety;
    case Attribute::Mitre: return game.hasMitre;
    case Attribute::Artifacts: return game.giftsByChance;
    default: return true;
    }
}
/// The values that a Change of this attribute may have.
[[nodiscard]] Range allowedValues(Attribute attribute);

struct Change {
    Attribute attribute = Attribute::Level;
    int value = 1;
    friend bool operator==(Change, Change) = default;
};

struct Move {
    Place place{};
    friend bool operator==(Move, Move) = default;
};

/// Nothing is done, but something is seen: the row's messages are the event.
struct Notice {
    friend bool operator==(Notice, Notice) = default;
};

/// A helm of opposite alignment converts the hero, or its removal converts them back.
struct Helm {
    friend bool operator==(Helm, Helm) = default;
};

/// A stretch of play with no record: piety, luck, record and timeout may have become anything.
struct Gap {
    friend bool operator==(Gap, Gap) = default;
};

using Event = std::variant<Offer, Pray, KillPet, Wait, Wish, Change, Move, Notice, Helm, Gap>;

/// One line of the ledger.
struct Row {
    /// Nothing if an unknown number of turns passed since the row before.
    std::optional<int> turn{};
    Event event = Notice{};
    /// What the game said. A message that is left out proves nothing.
    Messages seen{};
    /// The row was read from game text, which does not show a change of altar or of level.
    bool pasted = false;

    /// The text may only have been showing an earlier event again, so both cases are allowed for.
    bool doubtful = false;
    /// With no turn: the turns between which it lies.
    Range between{};

    [[nodiscard]] Range turns() const { return turn ? Range::exactly(*turn) : between; }

    friend bool operator==(const Row&, const Row&) = default;
};

/// Undo and the analysis keep earlier copies of a ledger, and mostly a row has been added since.
using Rows = ChunkedList<Row>;

/// The event that a message proves to have happened.
[[nodiscard]] Event eventBehind(MessageKind kind);

} // namespace yendor::piety
