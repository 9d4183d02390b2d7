#pragma once

#include "core/piety/ledger/knowledge.h"
#include "core/piety/ledger/ledger.h"
#include "core/piety/rules/outcomes.h"

/// In which order to offer a list of corpses.
namespace yendor::piety::nethack {

/// What one corpse would do on the hero's own altar.
struct OrderStep {
    Corpse corpse;
    Appraisal worth{};
    /// Each way that it may go, and the reply that tells it; a gift is left out, being only a chance.
    QList<Effect> effects{};
    Messages replies{};
    bool mayBringGift = false;
};

/// What can be said of an order.
enum class Merit {
    Best,
    /// What is owed is not known exactly. Each debt gets the richest corpse, until a poorer is sure to end it.
    Cautious,
    /// The same was done for the first steps, because there were too many corpses to try every order.
    Unproven,
};

struct OfferingOrder {
    QList<OrderStep> steps{};
    /// Too old, harmful, or too poor for the anger that is left.
    QList<Offering> leftOut{};
    /// The hero is, or may be, on another god's altar, where the steps would do harm.
    bool onWrongAltar = false;
    Merit merit = Merit::Best;
};

[[nodiscard]] OrderStep stepFor(const Knowledge& now, const Corpse& corpse);

/// Nothing carries over, and any offering with nothing owed has the same chance of a gift. So the order that wastes
/// least pays the debts with the fewest corpses, and of those with the least value; the rest follow, richest first. It
/// holds until a gift comes, and no turns pass.
[[nodiscard]] OfferingOrder offeringOrder(const Knowledge& now, const Pack& pack, qint64 turn);

} // namespace yendor::piety::nethack
