#pragma once

#include "core/piety/plan/verdict.h"
#include "core/words/piety/words.h"

/// Words for "Can I pray?"
namespace yendor::piety::words {

/// How long until prayer is this likely to be safe: "now", "729 turns", "never", "unknown".
[[nodiscard]] QString waitText(const Knowledge& now, double share, Trouble trouble);

/// The answer in a few words. The first detail is the way to a yes, or what a yes rests on; a warning of a crowning
/// may follow.
[[nodiscard]] Advice prayerAdvice(const PrayerVerdict& verdict);
/// The label of the button that answers the verdict's doubt with vouch(); empty if none does.
[[nodiscard]] QString vouchText(const PrayerVerdict& verdict);
/// A sentence for each thing that the verdict takes for granted.
[[nodiscard]] QStringList assumptionsOf(const PrayerVerdict& verdict);

/// "66%", and then "95% in 729 turns".
[[nodiscard]] Advice oddsAdvice(const TroubleOdds& odds, const PrayerVerdict& verdict);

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

/// Each condition by name, with how it stands now in the headline or else in the details.
[[nodiscard]] QList<Advice> conditionsAdvice(const PrayerVerdict& verdict, bool inFull);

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
