#pragma once

#include "core/common/alignment.h"
#include "core/common/gameversion.h"

namespace yendor::piety {

/// The part of a rule book that callers ask about: what a game has and does, in place of which game it is.
struct GameTraits {
    /// The god keeps a count of piety. Otherwise it is a count of anger.
    bool hasPiety = false;
    /// Any offering with nothing owed may bring a gift, the likelier the fewer artifacts there are. Otherwise piety
    /// earns it.
    bool giftsByChance = true;
    bool acceptsGoldAndFood = false;
    /// The Mitre of Holiness lets a prayer out of Gehennom.
    bool hasMitre = false;
    /// The status line names the branch of the dungeon, and so tells Gehennom.
    bool namesBranches = false;
    /// The message history gives each line's turn.
    bool stampsHistory = false;
    /// A penalty first wipes out a positive record.
    bool penaltyClearsRecord = false;
    /// A blow does its damage before it angers, so a peaceful monster can die peaceful.
    bool angersAfterDamage = false;
    /// The way into the Quest also opens once the leader is dead.
    bool leadersDeathOpensQuest = false;
    /// The record's cap is never lower than this.
    int leastRecordCap = 10;
    /// The only god to whom a hero in a demon's form will pray.
    Alignment demonsGod = Alignment::Chaotic;
};

[[nodiscard]] constexpr GameTraits traitsOf(GameVersion version)
{
    switch (version) {
    case GameVersion::NetHack322:
    case GameVersion::NetHack343:
    case GameVersion::NetHack367: return {};
    case GameVersion::NetHack500:
        return {.angersAfterDamage = true, .leadersDeathOpensQuest = true, .demonsGod = Alignment::Neutral};
    case GameVersion::FiqHack: break;
    }
    return {.hasPiety = true,
            .giftsByChance = false,
            .acceptsGoldAndFood = true,
            .hasMitre = true,
            .namesBranches = true,
            .stampsHistory = true,
            .penaltyClearsRecord = true,
            .leadersDeathOpensQuest = true,
            .leastRecordCap = 20};
}

} // namespace yendor::piety
