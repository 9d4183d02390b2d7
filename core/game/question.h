#pragma once

#include "core/amulet/verdict.h"
#include "core/game/derived.h"

/// What hangs on the answer to a question that the game is asking.
namespace yendor {

struct OfferChoice {
    /// A null character for the corpse that the question names.
    QChar letter{};
    piety::Offering offering{};
    piety::RowResult result{};
};

/// For each thing that a sacrifice prompt puts forward and that the text has named, what offering it here would do.
/// Empty where the game's gods are not covered.
[[nodiscard]] QList<OfferChoice> offerChoices(const Derived& derived, const QString& question);

/// For each amulet that a prompt to put something on puts forward, what that risks.
[[nodiscard]] QList<amulet::SpecimenVerdict> wearChoices(const Game& game, const QString& question);

} // namespace yendor
