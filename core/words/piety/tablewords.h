#pragma once

#include "core/words/piety/words.h"

namespace yendor::piety::words {

/// An offering's worth to this hero, in a sentence, and what is special about it.
[[nodiscard]] Advice offeringAdvice(const Offering& offering, const State& hero, Rules rules);
[[nodiscard]] QStringList offeringWorking(const Offering& offering, const State& hero, Rules rules);

/// Every wording that the game has, for a hero of this god. The other god is the next of the pantheon.
[[nodiscard]] Messages messagesFor(God god, GameVersions versions);
/// A whole message as messagesFor() words it, whichever god and time it names. Other text stays as it is.
[[nodiscard]] QString listedWording(const QString& typed, God god, GameVersions versions);

/// "Later gifts: 20,000 · 40,000 · 80,000. Each sets piety to 2,000."
[[nodiscard]] QString laterGiftsText(const State& hero);

/// How the thresholds of gifts and of crowning come about.
[[nodiscard]] QStringList standingWorking(const State& hero, Rules rules);

} // namespace yendor::piety::words
