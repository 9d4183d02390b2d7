#pragma once

#include "core/piety/ledger/knowledge.h"
#include "core/piety/plan/plan.h"

namespace yendor::piety {

/// A plan for the ledger's goal, with all that it takes on trust.
struct PlanVerdict {
    /// What the steps leave in the way of the prayer that they lead up to.
    enum class Hindrance { None, Gehennom, CursedLuckItem, Trouble, Record, NotSafe };

    PlanRequest request{};
    Plan plan{};
    /// A gift comes before the crowning. Then `request` and `plan` are the gift's, and this goes on from there once the
    /// gift's timeout is over.
    std::optional<Plan> afterGift{};
    Place place{};
    /// The hero is, or may be, on another god's altar, where the steps would do harm.
    bool onWrongAltar = false;
    /// The plan takes it that nothing is owed, which the reply to its first step will show.
    bool assumesNoDebt = false;
    /// It takes the number of gifts to be the least that it can be.
    bool assumesGifts = false;
    /// Left out until the hero's race or alignment is known.
    QList<Offering> undecided{};
    Hindrance hindrance = Hindrance::None;
    /// That the prayer after the steps crowns the hero, if that is the goal.
    Chance crowning{};

    /// The steps reach the goal from where the hero stands, with nothing taken on trust.
    [[nodiscard]] bool isSure() const;
    /// The steps fall short at the low end of the range of piety, but are enough at the high end.
    [[nodiscard]] bool mayReach() const;
};

/// `now` goes by `rules`, and `byGame` by the game's own.
[[nodiscard]] PlanVerdict planVerdict(const Ledger& ledger, const Knowledge& now, const Knowledge& byGame, Rules rules);

/// Whether it is safe to offer depends on a race or an alignment that is not known.
[[nodiscard]] bool isUndecided(const Offering& offering, const State& hero);

} // namespace yendor::piety
