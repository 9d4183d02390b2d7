#pragma once

#include "core/read/facts/item.h"

#include "core/common/savedfield.h"
#include <QMap>

namespace yendor::read {

/// A stack in the open pack, with what its name does not show.
struct Carried : Item {
    /// It may have been used up or stolen, with nothing to say which item was.
    bool mayBeGone = false;
    /// Since its status was shown, items have been cursed at random, or if it is cursed, uncursed.
    bool statusInDoubt = false;
    /// A gray stone that came of a wish for a luckstone.
    bool isLuckstone = false;
    /// For a corpse: the turn of the kill.
    std::optional<int> killedOn{};

    static constexpr auto savedFields()
    {
        return std::tuple{SavedField{"name", &Carried::name},
                          SavedField{"named", &Carried::named},
                          SavedField{"count", &Carried::count, {1, limits::amount}},
                          SavedField{"buc", &Carried::buc},
                          SavedField{"charges", &Carried::charges, anyAmount},
                          SavedField{"worn", &Carried::worn},
                          SavedField{"wielded", &Carried::wielded},
                          SavedField{"partlyEaten", &Carried::partlyEaten},
                          SavedField{"mayBeGone", &Carried::mayBeGone},
                          SavedField{"statusInDoubt", &Carried::statusInDoubt},
                          SavedField{"isLuckstone", &Carried::isLuckstone},
                          SavedField{"killedOn", &Carried::killedOn, anyAmount}};
    }

    friend bool operator==(const Carried&, const Carried&) = default;
};

/// All that the hero is known to carry outside bags, gold aside.
struct Inventory {
    QMap<QChar, Carried> items{};
    /// A whole list has been seen, so what is not here is not carried.
    bool whole = false;
    /// Of a list that is being paged through: how far, and the letters so far.
    int pagesRead = 0;
    QString lettersRead{};
    /// The player has asked for a list of only a part, which before 5.0.0 looks like a whole one.
    bool awaitsPart = false;

    /// The letters of the stacks that a message can mean. Those that show the same status come first.
    [[nodiscard]] QString lettersFitting(const Item& item) const;
    /// Gives a letter this item. If it had the same before, what was known of that stays.
    Carried& put(QChar letter, const Item& item);
    void remove(QChar letter, int count);

    static constexpr auto savedFields()
    {
        return std::tuple{SavedField{"items", &Inventory::items}, SavedField{"whole", &Inventory::whole},
                          SavedField{"pagesRead", &Inventory::pagesRead},
                          SavedField{"lettersRead", &Inventory::lettersRead},
                          SavedField{"awaitsPart", &Inventory::awaitsPart}};
    }

    friend bool operator==(const Inventory&, const Inventory&) = default;
};

} // namespace yendor::read
