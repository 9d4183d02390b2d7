#pragma once

#include "core/game/cures.h"
#include "core/game/gameanalysis.h"

namespace yendor {

/// One thing that the hero can do about a trouble.
struct WayOut {
    enum class Kind {
        Cure,
        Pray,
        /// The altar underfoot is, or may be, another god's.
        StepOffAndPray,
        OfferAndPray,
        WaitAndPray,
        /// The pack is not known, and nothing that is known will do.
        CheckPack,
        /// Find a cure.
        Seek,
    };

    Kind kind = Kind::Seek;
    /// That it saves the hero. For the last three kinds it only sets the rank.
    piety::Chance chance{};
    const Cure* cure = nullptr;
    /// What it uses. The letter is null for what is not in the pack.
    QString item{};
    QChar letter{};
    /// For the kinds that pray: the chance that the prayer is safe. It may still mend nothing.
    piety::Chance safe{};
    piety::Offering offering{};
    qint64 turnsToWait = 0;
};

/// The worst major trouble, and what to do about it.
struct Emergency {
    MajorTrouble trouble = MajorTrouble::Other;
    /// The fewest, at normal speed.
    std::optional<int> actionsLeft{};
    /// The best first. Empty if the hero cannot act: no action is left, or a prayer awaits its answer.
    QList<WayOut> ways{};
    /// The letter of the worn amulet, if it is known.
    QChar amulet{};
};

/// Nothing if the hero is in no major trouble, or the game is over.
[[nodiscard]] std::optional<Emergency> emergencyOf(const GameAnalysis& analysis);

} // namespace yendor
