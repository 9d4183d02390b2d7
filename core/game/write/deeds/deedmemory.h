#pragma once

#include "core/piety/model/message.h"

#include "core/common/savedfield.h"

namespace yendor::read {

/// What a sentence was, where that changes the meaning of the next.
enum class Prelude {
    None,
    /// A throw, a zap, a kick or a drop.
    Aim,
    Reading,
    Sitting,
    Wielding,
    /// Something with a name lies here.
    Underfoot,
    WishOffered,
    Burnt,
    /// Straight after that, an object has appeared.
    GiftAppears,
    PrayerEnds,
    Swap,
    /// A monster meets a trap: after no deed of the hero's that the screen shows, or after a whistle.
    Trap,
    Whistle,
    WhistledTrap,
    MirrorFlies,
    /// A blow that may turn out to have killed, and a kill.
    Strike,
    Kill,
};

constexpr auto enumKeys(Prelude)
{
    return std::array{"none",        "aim",          "reading",     "sitting",    "wielding", "underfoot",
                      "wishOffered", "burnt",        "giftAppears", "prayerEnds", "swap",     "trap",
                      "whistle",     "whistledTrap", "mirrorFlies", "strike",     "kill"};
}

/// The monster that the hero last attacked.
struct Target {
    enum class Stage {
        Struck,
        /// "Really attack?" has shown it to be peaceful.
        Asked,
        /// Its anger is in the ledger, and the game may yet tell of it.
        Provoked,
        Angered,
        /// It is dead, and was taken for hostile; or the ledger has what its death cost.
        Dead,
        PaidFor,
        DeadPet,
    };

    QString name{};
    Stage stage = Stage::Struck;
    /// The last turn to which that applies.
    qint64 until = 0;

    static constexpr auto savedFields()
    {
        return std::tuple{SavedField{"name", &Target::name}, SavedField{"stage", &Target::stage},
                          SavedField{"until", &Target::until}};
    }

    friend bool operator==(const Target&, const Target&) = default;
};

constexpr auto enumKeys(Target::Stage)
{
    return std::array{"struck", "asked", "provoked", "angered", "dead", "paidFor", "deadPet"};
}

/// It takes a record r to min(r + amount, ceiling), as a message of the kind MessageKind::Kills does.
struct RecordChange {
    int amount = 0;
    int ceiling = 0;

    static constexpr auto savedFields()
    {
        return std::tuple{SavedField{"amount", &RecordChange::amount, anyAmount},
                          SavedField{"ceiling", &RecordChange::ceiling, anyAmount}};
    }

    friend bool operator==(const RecordChange&, const RecordChange&) = default;
};

/// What the hero has done that bears on the meaning of later messages. It is saved with the game.
struct DeedMemory {
    /// How many names the two lists of monsters keep.
    static constexpr qsizetype mostHostile = 8;
    static constexpr qsizetype mostAngered = 50;

    Prelude prelude = Prelude::None;
    /// The last turn on which the hero may have thrown, zapped, kicked or dropped something.
    qint64 aimedUntil = 0;
    Target target{};
    /// The last monster that was seen to be peaceful, and was not attacked then.
    Target spared{};
    /// Species, latest last: those lately seen to be hostile, and one for each angered monster that lives.
    QStringList hostile{};
    QStringList angered{};
    /// The kills since the ledger last counted any.
    std::optional<RecordChange> kills{};
    /// Escape has dropped some messages since the last question about an offering, and Ctrl-P may bring them back.
    bool hasSkipped = false;
    bool laidEggs = false;
    bool stowedMirror = false;
    /// FIQHack's helm of opposite alignment is taking 1 off the record each turn.
    bool helmDrains = false;

    static constexpr auto savedFields()
    {
        return std::tuple{SavedField{"prelude", &DeedMemory::prelude},
                          SavedField{"aimedUntil", &DeedMemory::aimedUntil},
                          SavedField{"target", &DeedMemory::target},
                          SavedField{"spared", &DeedMemory::spared},
                          SavedField{"hostile", &DeedMemory::hostile, {0, mostHostile}},
                          SavedField{"angered", &DeedMemory::angered, {0, mostAngered}},
                          SavedField{"kills", &DeedMemory::kills},
                          SavedField{"hasSkipped", &DeedMemory::hasSkipped},
                          SavedField{"laidEggs", &DeedMemory::laidEggs},
                          SavedField{"stowedMirror", &DeedMemory::stowedMirror},
                          SavedField{"helmDrains", &DeedMemory::helmDrains}};
    }

    friend bool operator==(const DeedMemory&, const DeedMemory&) = default;
};

} // namespace yendor::read
