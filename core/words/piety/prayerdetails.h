#pragma once

#include "core/piety/plan/verdict.h"
#include "core/words/piety/words.h"

/// Words for what lies behind the answer to "Can I pray?"
namespace yendor::piety::words {

/// Rounded down, so that it never flatters.
[[nodiscard]] QString leastPercent(double chance);

/// A condition as a page lists it.
struct ConditionWords {
    Tone tone = Tone::Neutral;
    /// "Luck"
    QString name;
    /// "2", "unknown", "on the altar of Loki (chaotic)"
    QString now;
    /// "Must be 0 or more."
    QString rule;
};

[[nodiscard]] ConditionWords wordsFor(const ConditionCheck& check, const PrayerVerdict& verdict);

/// What a safe prayer would do about the trouble.
[[nodiscard]] QString helpText(const PrayerOutlook& outlook);
/// What a prayer would do, if safe and if not; empty while the last one is unknown.
[[nodiscard]] QString outcomeText(const PrayerVerdict& verdict);
/// What a safe prayer would do; empty if it cannot be safe.
[[nodiscard]] QString successText(const PrayerVerdict& verdict);
/// What an unsafe one would; empty if it cannot be unsafe.
[[nodiscard]] QString failureText(const PrayerVerdict& verdict);
/// The punishments that a god's wrath can bring, with their odds.
[[nodiscard]] QString wrathText(Range severity);

[[nodiscard]] QStringList prayerWorking(const PrayerVerdict& verdict, Rules rules);
/// What the game counts as each kind of trouble. With `maxHp`, it gives the hero's own limit for hit points.
[[nodiscard]] QStringList troubleGuide(std::optional<int> maxHp = {});

} // namespace yendor::piety::words
