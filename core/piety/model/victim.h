#pragma once

#include "core/piety/model/state.h"

/// What killing a monster does to the record. Source: NetHack makemon.c, peace_minded(), set_malign(); mon.c,
/// xkilled().
namespace yendor::piety {

struct Victim {
    /// The most that the species of a once peaceful victim takes off the record.
    static constexpr int worstWorth = -60;

    /// Whether it can have been made peaceful, and whether it nearly always is.
    bool mayBePeaceful = true;
    bool isUsuallyPeaceful = false;
    /// The least that its species adds to the record, by how it was made. Angering it changes neither.
    int ifHostile = 0;
    int ifPeaceful = worstWorth;
    /// The luck that is lost with "You murderer!" or "You feel guilty...", if it was made peaceful.
    int guilt = 0;

    friend bool operator==(const Victim&, const Victim&) = default;
};

/// For a species as the game names it, with no article. Any other name is taken for a shopkeeper's, a priest's or a
/// minion's.
[[nodiscard]] Victim victimOf(const QString& name, const State& hero);
/// One that is no better than either.
[[nodiscard]] Victim operator|(const Victim& a, const Victim& b);

} // namespace yendor::piety
