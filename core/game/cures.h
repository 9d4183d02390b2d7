#pragma once

#include "core/game/troubles.h"
#include "core/game/write/pack/inventory.h"

#include "core/common/gameversion.h"

namespace yendor {

/// What must hold for a cure to be any use.
enum class CureNeed {
    /// The hero can swallow, which strangling prevents.
    Mouth,
    /// Not confused.
    ClearHead,
    /// Not stunned, which sends a zap astray.
    Aim,
    NotChaotic,
    BareNeck,
    /// The worn amulet is known not to be cursed; has not been tested; is either of those; or may be cursed.
    UncursedAmulet,
    UntestedAmulet,
    LooseAmulet,
    StuckAmulet,
    /// The hero has done nothing but struggle since sinking.
    Struggling,
};

constexpr auto enumKeys(CureNeed)
{
    return std::array{"mouth",          "clearHead",      "aim",         "notChaotic",  "bareNeck",
                      "uncursedAmulet", "untestedAmulet", "looseAmulet", "stuckAmulet", "struggling"};
}

/// A row of resources/data/cures.tsv. Of two that are equally good, the earlier is the better.
struct Cure {
    MajorTrouble trouble{};
    GameVersions versions{};
    /// Any one of these will do, the first best. Empty if it takes no item.
    QStringList items{};
    /// The chance that one try works, by the item's status.
    double blessed = 0;
    double uncursed = 0;
    double cursed = 0;
    int actions = 1;
    /// The item is not used up, so it can be tried while time lasts.
    bool repeats = false;
    /// The damage that it does to a hero with no resistance.
    int dice = 0;
    int sides = 0;
    EnumSet<CureNeed> needs{};
    /// With places for the `{item}`, its `{letter}`, and the letter of the worn `{amulet}`.
    QString advice{};

    /// The chance that it works in the time that is left, and that the hero lives through it.
    [[nodiscard]] double chanceWith(const read::Carried& item, std::optional<int> actionsLeft,
                                    std::optional<int> hp) const;
};

[[nodiscard]] const QList<Cure>& allCures();

} // namespace yendor
