#pragma once

#include "core/piety/ledger/ledger.h"

namespace yendor::piety {

/// The one open question: what would do most to settle a verdict.
enum class Doubt {
    None,
    /// The almanac lacks this game's rules.
    NotCovered,
    /// There is no hero left to pray.
    GameOver,
    /// The text has not shown which game it is.
    Variant,
    /// The game's messages cannot be found on its screen.
    Messages,
    /// Whose altar the hero is on, or whether they still are.
    Place,
    /// When the timeout was last rolled.
    LastPrayer,
    /// What the hero did in some turns that were not watched.
    Unwatched,
    /// What turn it is.
    Turn,
    /// The reply to the last offering or prayer, which was skipped.
    Reply,
    /// Whether the hero is crowned, or has killed the Wizard.
    Crown,
    /// Luck, piety or the record.
    Standing,
    /// On which of many turns the last event fell, or what an offering was worth.
    Timing,
};

/// Whether Ledger::recall() answers it.
[[nodiscard]] constexpr bool asksLastPrayer(Doubt doubt)
{
    return doubt == Doubt::LastPrayer || doubt == Doubt::Unwatched;
}

/// Gives the answer under which nothing is amiss: the hero has never prayed, did nothing unwatched, is in good
/// standing, or is not crowned. Any other doubt is left as it is. Throws InputError past the limit on events.
void vouch(Ledger& ledger, Doubt doubt);

} // namespace yendor::piety
