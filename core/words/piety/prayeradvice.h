#pragma once

#include "core/piety/outlook.h"
#include "core/words/piety/words.h"

/// Words for "Can I pray?"
namespace yendor::piety::words {

/// How long until prayer is this likely to be safe: "now", "729 turns", "never", "unknown".
[[nodiscard]] QString waitText(const Knowledge& now, double share, Trouble trouble);

/// The verdict, and what stands in the way.
[[nodiscard]] Advice prayerAdvice(const Knowledge& now, const PrayerOutlook& outlook);
/// What a safe prayer would do; empty if it cannot be safe.
[[nodiscard]] QString successText(const State& hero, const PrayerOutlook& outlook);
/// What an unsafe one would; empty if it cannot be unsafe.
[[nodiscard]] QString failureText(const State& hero, const PrayerOutlook& outlook);
/// The punishments that a god's wrath can bring, with their odds.
[[nodiscard]] QString wrathText(Range severity);

/// Why the timeout may be longer than the ledger has it; empty if there is no reason to think so.
[[nodiscard]] QString timeoutDoubt(const Ledger& ledger, const Knowledge& now);
/// Makes a warning of advice that rests on the ledger's timeout, if there is such a doubt.
void addDoubt(Advice& advice, const QString& doubt);

[[nodiscard]] QStringList prayerWorking(const State& hero, const PrayerOutlook& outlook, Rules rules);
/// What the game counts as each kind of trouble.
[[nodiscard]] QStringList troubleGuide();

} // namespace yendor::piety::words
