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

} // namespace yendor::piety::words
