#pragma once

#include "core/read/facts/amuletmentions.h"

namespace yendor::amulet {

/// What one sentence of the game's may mean for an amulet.
struct AmuletMessage {
    enum class Type {
        Other,
        /// FIQHack's echo of the prompt to put something on.
        Chosen,
        PutOn,
        TakenOff,
        PickedUp,
        PartedWith,
        ProvedCursed,
        /// "It is cursed.", of whatever the hero tried to take off.
        WillNotComeOff,
        PetBalked,
        MonsterPutOn,
        Constricts,
        Choking,
        Relief,
        Vanishes,
        Death,
        Drowning,
        OutOfBreath,
        Sinking,
        Breathing,
        GenderFlips,
        Crumbles,
        Flight,
        Eaten,
        Nap,
        Yawn,
        RayHit,
        Reflected,
        ReflectedOtherwise,
        LifeSaved,
        PoisonResisted,
        PolymorphBlocked,
    };

    Type type = Type::Other;
    QString sentence{};
    /// The place of the message that holds it.
    qsizetype message = 0;
    /// The amulet that it names. For `Chosen`, only the letter.
    std::optional<Mention> item{};
};

/// One cue for each sentence, leaving out what may be an engraving or a name that the player gave.
[[nodiscard]] QList<AmuletMessage> amuletMessagesIn(const QStringList& messages);

} // namespace yendor::amulet
