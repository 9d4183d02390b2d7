#pragma once

#include "core/piety/ledger/knowledge.h"
#include "core/piety/rules/wrath.h"

/// Can I pray?
namespace yendor::piety {

struct PrayerOutlook {
    /// The trouble that counts, which a cursed luck item can make worse than the one given.
    Trouble trouble = Trouble::None;
    Chance safe;
    /// The same, provided that the conditions which are unknown are met.
    Chance safeProvided;

    Chance timeoutLowEnough;
    /// Not in Gehennom, and not on another god's altar.
    Chance place;
    Chance luck;
    /// In NetHack, that the god is not angry.
    Chance piety;
    Chance record;
    /// That the hero's form stands in the way, whatever else holds.
    Chance wrongForm;

    /// If the prayer is safe: that it fixes the worst trouble, and every trouble.
    Chance fixesWorst;
    Chance fixesAll;
    /// That it earns a favour. NetHack only.
    Chance favour;
    /// In all, and not only if it is safe.
    Chance crowning;

    /// Of a god's wrath; nothing if there can be none.
    std::optional<Range> severity;
    /// Piety after a prayer that is too soon; nothing if it cannot be.
    std::optional<Range> pietyIfTooSoon;
};

[[nodiscard]] PrayerOutlook prayerOutlook(const Knowledge& now, Trouble trouble, Rules rules);

/// PrayerOutlook::safe alone.
[[nodiscard]] Chance safeChanceNow(const Knowledge& now, Trouble trouble);
/// The chance of a safe prayer after doing nothing for some turns, provided that the unknown conditions are met.
[[nodiscard]] Chance safeChanceAfter(const Knowledge& now, qint64 turns, Trouble trouble);
/// The fewest turns after which that chance is sure to be `share` or more; nothing if waiting cannot bring it there.
[[nodiscard]] std::optional<qint64> turnsUntilSafe(const Knowledge& now, double share, Trouble trouble);

} // namespace yendor::piety
