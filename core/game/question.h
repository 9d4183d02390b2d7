#pragma once

#include "core/amulet/verdict.h"
#include "core/game/gameanalysis.h"
#include "core/piety/ledger/entry.h"

/// What hangs on the answer to a question that the game is asking.
namespace yendor {

struct OfferChoice {
    /// A null character for the corpse that the question names.
    QChar letter{};
    piety::Offering offering{};
    piety::EntryPreview preview{};
    /// The preview takes a corpse of unknown age to be fresh. An old one can do no more harm.
    bool assumesFresh = false;

    /// However it goes, it offends nobody and is not wasted.
    [[nodiscard]] bool isWelcome() const;
};

/// For each thing that a sacrifice prompt puts forward and that the text has named, what offering it here would do.
/// Empty where the game's gods are not covered.
[[nodiscard]] QList<OfferChoice> offerChoices(const GameAnalysis& analysis, const QString& question);
/// The same for all that the hero is known to have to offer, with no prompt.
[[nodiscard]] QList<OfferChoice> offerChoices(const GameAnalysis& analysis);

/// For each amulet that a prompt to put something on puts forward, what that risks.
[[nodiscard]] QList<amulet::SpecimenVerdict> wearChoices(const Game& game, const QString& question);

} // namespace yendor
