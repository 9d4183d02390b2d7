#pragma once

#include "core/piety/knowledge.h"
#include "core/piety/ledger.h"
#include "core/piety/outcomes.h"

/// In which order to offer a list of corpses.
namespace yendor::piety::vanilla {

/// What one corpse would do on the hero's own altar.
struct OrderStep {
    Corpse corpse;
    Appraisal worth{};
    /// Each way that it may go, and the reply that tells it; a gift is left out, being only a chance.
    QList<Effect> effects{};
    Messages replies{};
    bool mayBringGift = false;
};

struct OfferingOrder {
    QList<OrderStep> steps{};
    /// Too old, harmful, or too poor for the anger that is left.
    QList<Offering> leftOut{};
    /// The hero is, or may be, on another god's altar, where the steps would do harm.
    bool onWrongAltar = false;
};

[[nodiscard]] OrderStep stepFor(const Knowledge& now, const Corpse& corpse);

/// Nothing carries over, and any offering with nothing owed has the same chance of a gift. So each debt is met by the
/// poorest corpse that is sure to end it, or else by the richest. It holds until a gift comes, and no turns pass.
[[nodiscard]] OfferingOrder offeringOrder(const Knowledge& now, const Pack& pack, qint64 turn);

} // namespace yendor::piety::vanilla
