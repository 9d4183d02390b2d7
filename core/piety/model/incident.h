#pragma once

#include "core/common/range.h"
#include "core/piety/model/message.h"

/// What moves luck or the record away from prayers and offerings. The figures and the wordings are in
/// resources/data/piety/incidents.tsv. A row has one as a message whose cue is MessageKind::Incident.
namespace yendor::piety {

class Trial;
struct State;

enum class Incident {
    BrokeMirror,
    MirrorShattered,
    GlassHeard,
    BrokeEggs,
    Murder,
    KilledUnicorn,
    KilledPeaceful,
    HitFollower,
    Cannibalism,
    CheatedSokoban,
    MayHaveCheated,
    WhistledPet,
    HitBlindEye,
    AbusedAltar,
    GemPleased,
    GemDoubted,
    Throne,
    FullMoon,
    MoonWanes,
    Friday,
    Disgrace,
    MoralsChange,
    Kill,
    FoundLuckItem,
    NoBadLuckItem,
    // NetHack's own
    AngeredPeaceful,
    AttackedPeaceful,
    KilledLeader,
    KilledGuardian,
    Hypocrisy,
    Dishonour,
    Lawless,
    RobbedGrave,
    AbusedOwnAltar,
    DestroyedAltar,
    ThroneCurse,
    MadeArtifact,
    Forbidding,
    // Of the pack
    GrayStone,
    BlessedGrayStone,
    UncursedGrayStone,
    CursedGrayStone,
    ItemsCursed,
    MayHaveLostLuckItem,
    FedoraOn,
    FedoraOff,
};

constexpr auto enumKeys(Incident)
{
    return std::array{
        "BrokeMirror",       "MirrorShattered",  "GlassHeard",   "BrokeEggs",           "Murder",
        "KilledUnicorn",     "KilledPeaceful",   "HitFollower",  "Cannibalism",         "CheatedSokoban",
        "MayHaveCheated",    "WhistledPet",      "HitBlindEye",  "AbusedAltar",         "GemPleased",
        "GemDoubted",        "Throne",           "FullMoon",     "MoonWanes",           "Friday",
        "Disgrace",          "MoralsChange",     "Kill",         "FoundLuckItem",       "NoBadLuckItem",
        "AngeredPeaceful",   "AttackedPeaceful", "KilledLeader", "KilledGuardian",      "Hypocrisy",
        "Dishonour",         "Lawless",          "RobbedGrave",  "AbusedOwnAltar",      "DestroyedAltar",
        "ThroneCurse",       "MadeArtifact",     "Forbidding",   "GrayStone",           "BlessedGrayStone",
        "UncursedGrayStone", "CursedGrayStone",  "ItemsCursed",  "MayHaveLostLuckItem", "FedoraOn",
        "FedoraOff"};
}

struct IncidentFacts {
    /// What a player picks it by: "Break a mirror".
    QString name;
    Range luck{0, 0};
    /// NetHack only.
    Range record{0, 0};
};

/// With no name if the game lacks it.
[[nodiscard]] const IncidentFacts& factsOf(Incident incident, GameVersion version);
[[nodiscard]] Message messageOf(Incident incident);
[[nodiscard]] std::optional<Incident> incidentOf(const Message& message);

/// What it does in every game. A rule book adds its own.
void undergo(Trial& trial, Incident incident);
/// Luck now rests at this value, and moves by as much as that has changed. Source: FIQHack allmain.c, realtime_tasks().
void changeDate(State& hero, int restingLuck);

} // namespace yendor::piety
