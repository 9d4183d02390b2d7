#pragma once

#include <QObject>

namespace yendor::read {
Q_NAMESPACE

/// What a sentence or a window's line tells, whatever its wording. The wordings are in resources/data/facts.tsv.
enum class FactKind {
    /// A message of piety's own tables, which the ledger's rows can hold. See Fact::message.
    Message,

    // Who the hero is, and in which game
    /// The value is `described`, `bare` or `cut` for a new game, and `back` for one that is restored.
    Welcome,
    HeroDescribed,
    HeroConverted,
    /// The value is the alignment.
    DumplogTitle,
    /// The value lists the versions that fit. Any proof outranks what is only likely.
    VersionProved,
    VersionLikely,

    // Questions
    PrayerAsked,
    /// The value says where the thing is: in the `pack`, on the `floor`, or in a `pile` there.
    OfferingAsked,

    // Fights
    Kill,
    /// "Really attack?"
    AttackAsked,
    /// What the game says of a monster that the player looks at.
    LooksPeaceful,
    /// A monster attacks the hero.
    Attacked,
    /// Something hits a monster. The value is `survived` for the hero's own blow.
    Blow,
    GetsAngry,
    Cries,
    Onlooker,
    MonsterDies,

    // The hero's other deeds
    /// It changes what the next sentence means. The value is a Prelude.
    Prelude,
    /// It may cost 1 off the record. The value says whose.
    Lapse,
    GuardAsks,
    HelmTurned,
    GemCaught,
    EggLaid,
    MirrorStowed,
    ShattersInBox,
    /// A Monk's guilt, whose words a scroll has too.
    MayBeMeat,
    SokobanDeed,
    MayCheatInSilence,
    WishMade,
    /// The level is `n` plus the value.
    LevelChanged,
    Demigod,

    // What shows the hero's standing
    /// The value is a key of piety/proofs.tsv, which holds only in some settings.
    Proof,
    /// By a stethoscope. The value is that of a message of the kind MessageKind::Aligned.
    Probed,
    /// A gift may be on its way.
    ObjectAppears,
    /// It may be an artifact.
    NamedItem,
    Patron,
    AttributesEnd,
    /// A line of the moon or the date, with its luck as the value, or one of those `before` and `after` them.
    DateLine,
    Atheist,
    WishesUsed,
    /// How often its rules have been broken: `n` plus the value.
    SokobanCount,
    /// An entry of the game's own history.
    Logged,

    // The pack and the floor
    /// An item's line as a message: it was picked up, put on, identified or given another letter.
    ItemListed,
    /// The value is `all` or `some` for that much of a stack, `wielded` where the name may be as vague as "stone", and
    /// `any` where there is none.
    ItemLost,
    ItemSold,
    LandsOnAltar,
    PutOn,
    /// The value is `unnamed` if its type may be named only afterwards, as in FIQHack.
    TakenOff,
    /// A question that takes a letter of the pack. The value is `putOn`, or else it has a {verb}.
    ItemAsked,
    NeverMind,
    /// It names what has just been eaten or thrown. The value is `bite` or `stopped` in a meal.
    ItemUsed,
    /// The value is its new curse status.
    ItemGlows,
    ItemsCursed,
    CursesRemoved,
    LuckstoneWished,
    /// With no value, the purse may have changed by an amount that no other fact gives.
    GoldMentioned,
    SeenHere,
    /// What was last named as lying here may no longer be all.
    FloorChanged,

    // Places
    /// The value is `high` for a high altar.
    AltarHere,
    /// By the travel cursor or a look from afar.
    AltarDescribed,
    /// The value names the branch, or is Valley, or Outside for anywhere but Gehennom.
    InBranch,
    HeatGone,
    Falls,
    OverviewBranch,
    OverviewLevel,
    OverviewAltar,
    SokobanSolved,

    // Amulets
    /// The words next to an amulet's name, which also show where a label ends. See amuletmentions.cpp for the values.
    NearAmulet,
    /// What putting one on does.
    AmuletEffect,
    StaysOn,
    /// The value is `choking` or `drowning`; `ends` for the end of either; or `vanishes`, if the strangler has.
    Breath,
    /// The value is an amulet::Sign that the worn amulet has shown, or for the second may have.
    AmuletSign,
    AmuletMaySign,
    /// What else can explain a sign that follows.
    OtherCause,
    AmuletEaten,
    RayHits,
    RayReflected,
    PetBalks,
    MonsterPutsOn,

    // Troubles
    /// The value names a major trouble, and then any count of the actions left, or "?" if the last count is lost.
    TroubleBegins,
    /// The value names it. Strangling is put down to the worn amulet, and ends by a `Breath` instead.
    TroubleEnds,
    /// A zap, which may be of cancellation, or holy water on an amulet.
    CurseMayLift,
    StillCursed,

    // The start and the end of a game
    /// Life saving may yet undo it.
    Death,
    /// The value is an Ending::Kind, or blank if it is said after any end but a save.
    GameEnds,
    /// The hero's life was saved, or a saved game restored.
    GameGoesOn,
    /// It comes just before the hero quits or escapes.
    Leaving,
    /// The summary's first line, with the hero's name. FIQHack's has the cause too.
    Farewell,
    MovesPlayed,
    /// The cause of death, as the value. It is read off the picture, and has no row.
    Tombstone,
    /// The overview's line on the cause of death.
    Grave,
};
Q_ENUM_NS(FactKind)

} // namespace yendor::read
