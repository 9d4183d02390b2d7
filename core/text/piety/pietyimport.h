#pragma once

#include "core/text/piety/deduction.h"

/// Adds what was read to a ledger.
namespace yendor::text {

/// What a text cannot settle, and the player may.
struct ImportChoices {
    /// Replaces the starting hero.
    std::optional<piety::Hero> hero{};
    /// The starting hero's gifts, which no message tells.
    std::optional<int> gifts{};
    /// The hero may have offered, prayed or offended between the ledger and the text.
    bool gap = false;
    /// Adds the rows that seem to be in the ledger already, or to come before its end.
    bool repeats = false;
    /// Replaces the pack with the inventory.
    bool pack = false;
};

/// `hero`, with the role, race and god that the text names.
[[nodiscard]] piety::Hero heroNamedBy(const PietyReading& reading, const Deduction& deduction, piety::Hero hero);

[[nodiscard]] ImportChoices suggestedChoices(const PietyReading& reading, const Deduction& deduction,
                                             const piety::Ledger& ledger);

/// Throws InputError past the limit on events or items.
void importInto(piety::Ledger& ledger, const PietyReading& reading, const ImportChoices& choices);

} // namespace yendor::text
