#pragma once

#include "core/read/frame/statusline.h"

#include "core/common/savedfield.h"
#include <QMap>
#include <QPoint>

namespace yendor {

/// The worst first, which is the order in which a prayer mends them. Source: pray.c, in_trouble().
enum class MajorTrouble { Stoning, Sliming, Strangling, Lava, Illness, Hunger, Wounds, Lycanthropy, Other };

constexpr auto enumKeys(MajorTrouble)
{
    return std::array{"stoning", "sliming", "strangling",  "lava", "illness",
                      "hunger",  "wounds",  "lycanthropy", "other"};
}

/// Whether it kills by itself within a few turns.
[[nodiscard]] constexpr bool isDeadly(MajorTrouble trouble)
{
    return trouble < MajorTrouble::Hunger;
}

/// How far a trouble has gone.
struct Countdown {
    /// The fewest actions that a hero of normal speed had left on `turn`.
    std::optional<int> actions{};
    std::optional<int> turn{};

    /// Only a message can say that no action is left.
    [[nodiscard]] std::optional<int> actionsOn(std::optional<int> now) const
    {
        return actions > 1 && turn && now > turn ? std::max(1, *actions - (*now - *turn)) : actions;
    }

    static constexpr auto savedFields()
    {
        return std::tuple{SavedField{"actions", &Countdown::actions}, SavedField{"turn", &Countdown::turn}};
    }

    friend bool operator==(const Countdown&, const Countdown&) = default;
};

/// What the game's text shows to be wrong with the hero now.
struct Troubles {
    QMap<MajorTrouble, Countdown> major{};
    /// As the status line last showed them.
    read::Conditions conditions{};
    /// The hero's cell while in lava. A teleport out of it has no message.
    std::optional<QPoint> sunkAt{};
    /// Since the strangling amulet last proved cursed, something has been done that can lift a curse without a word.
    bool mayBeUncursed = false;

    static constexpr auto savedFields()
    {
        return std::tuple{SavedField{"major", &Troubles::major}, SavedField{"conditions", &Troubles::conditions},
                          SavedField{"sunkAt", &Troubles::sunkAt},
                          SavedField{"mayBeUncursed", &Troubles::mayBeUncursed}};
    }

    friend bool operator==(const Troubles&, const Troubles&) = default;
};

} // namespace yendor
