#pragma once

#include "core/common/range.h"
#include "core/piety/model/message.h"

/// What moves luck or the record away from prayers and offerings. The figures and the wordings are in
/// resources/data/piety/incidents.tsv. A row has one as a message of the kind MessageKind::Incident.
namespace yendor::piety {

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
    BrokeOwnEggs,
    CalledMurderer,
    UnicornGuilt,
    KilledAngered,
    KilledCalm,
    KilledFromAfar,
    KilledUnseen,
    KilledAtOneBlow,
    LikelyCheated,
    SilentCheat,
    GemUnseen,
    Lapse,
    SkippedLoss,
    AngeredPriest,
    TrappedPet,
    Lied,
    ThroneSkipped,
    GrayStone,
    BlessedGrayStone,
    UncursedGrayStone,
    CursedGrayStone,
    ItemsCursed,
    MayHaveLostLuckItem,
    FedoraOn,
    FedoraOff,
    GlassFromPack,
    CursesRemoved,
};

constexpr auto enumKeys(Incident)
{
    return std::array{"BrokeMirror",
                      "MirrorShattered",
                      "GlassHeard",
                      "BrokeEggs",
                      "Murder",
                      "KilledUnicorn",
                      "KilledPeaceful",
                      "HitFollower",
                      "Cannibalism",
                      "CheatedSokoban",
                      "MayHaveCheated",
                      "WhistledPet",
                      "HitBlindEye",
                      "AbusedAltar",
                      "GemPleased",
                      "GemDoubted",
                      "Throne",
                      "FullMoon",
                      "MoonWanes",
                      "Friday",
                      "Disgrace",
                      "MoralsChange",
                      "Kill",
                      "FoundLuckItem",
                      "NoBadLuckItem",
                      "AngeredPeaceful",
                      "AttackedPeaceful",
                      "KilledLeader",
                      "KilledGuardian",
                      "Hypocrisy",
                      "Dishonour",
                      "Lawless",
                      "RobbedGrave",
                      "AbusedOwnAltar",
                      "DestroyedAltar",
                      "ThroneCurse",
                      "MadeArtifact",
                      "Forbidding",
                      "BrokeOwnEggs",
                      "CalledMurderer",
                      "UnicornGuilt",
                      "KilledAngered",
                      "KilledCalm",
                      "KilledFromAfar",
                      "KilledUnseen",
                      "KilledAtOneBlow",
                      "LikelyCheated",
                      "SilentCheat",
                      "GemUnseen",
                      "Lapse",
                      "SkippedLoss",
                      "AngeredPriest",
                      "TrappedPet",
                      "Lied",
                      "ThroneSkipped",
                      "GrayStone",
                      "BlessedGrayStone",
                      "UncursedGrayStone",
                      "CursedGrayStone",
                      "ItemsCursed",
                      "MayHaveLostLuckItem",
                      "FedoraOn",
                      "FedoraOff",
                      "GlassFromPack",
                      "CursesRemoved"};
}

struct IncidentFacts {
    /// What a player picks it by: "Broke a mirror".
    QString name{};
    Range luck{0, 0};
    Range record{0, 0};
    /// The chance that it has any effect: by the game's rules, or else as the key of an estimate.
    double chance = 1;
    QString estimate{};
    /// Its message carries a figure that the reader works out, so a player cannot pick it.
    bool hasAmount = false;
};

/// With no name if the game lacks it.
[[nodiscard]] const IncidentFacts& factsOf(Incident incident, GameVersion version);
[[nodiscard]] Message messageOf(Incident incident, int amount = 0);
[[nodiscard]] std::optional<Incident> incidentOf(const Message& message);

/// What a message of the kind MessageKind::Proof shows. They are the rows of resources/data/piety/proofs.tsv.
struct Proof {
    enum class Subject { Record, BaseLuck, Luck, Anger };

    QString key{};
    Subject subject = Subject::Record;
    Range range{};
};

constexpr auto enumKeys(Proof::Subject)
{
    return std::array{"record", "baseLuck", "luck", "anger"};
}

/// A message's value is its place in this list.
[[nodiscard]] const QList<Proof>& allProofs();
[[nodiscard]] Message proofNamed(QStringView key);

} // namespace yendor::piety
