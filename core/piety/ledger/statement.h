#pragma once

#include "core/piety/ledger/knowledge.h"
#include "core/piety/ledger/ledger.h"

/// What the player says is so on the current turn. Saying it again replaces it, and nullopt takes it back. None of it
/// rewrites an event of the past.
namespace yendor::piety {

void sayAttribute(Ledger& ledger, Attribute attribute, std::optional<int> value);

/// What enlightenment says of the god: an index of bands(), or where there is no piety a degree of anger from 0 to 3.
void sayStanding(Ledger& ledger, std::optional<int> standing);
/// The one that holds all that is known of the hero, if one does.
[[nodiscard]] std::optional<int> standingOf(const State& hero);

/// The value, if it is the same in every world.
[[nodiscard]] std::optional<int> knownValueOf(Attribute attribute, const Knowledge& now);

} // namespace yendor::piety
