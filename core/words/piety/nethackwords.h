#pragma once

#include "core/piety/plan/verdict.h"
#include "core/words/piety/words.h"

/// NetHack's part of the words that the games share. Pages call those, which come here by the hero's game.
namespace yendor::piety::words {

[[nodiscard]] Advice netHackStanding(const State& hero);
[[nodiscard]] QStringList netHackRowWorking(const State& before, const Row& row, const RowResult& result);

void warnOfCrowning(Advice& advice, const PrayerVerdict& verdict);
/// The favour and the crowning that a safe prayer may bring.
[[nodiscard]] QStringList netHackRewards(const PrayerVerdict& verdict);
[[nodiscard]] QStringList netHackPrayerWorking(const PrayerVerdict& verdict);

} // namespace yendor::piety::words
