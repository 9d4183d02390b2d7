#pragma once

#include "core/words/piety/words.h"

/// What to give a temple's priest, from resources/data/piety/donations.tsv. Source: priest.c, priest_talk().
namespace yendor::piety::words {

struct Donation {
    /// "2,800 to 4,199 gold", or by the level where that is not known.
    QString give;
    /// "Protection"
    QString buys;
    QString detail;
};

/// Protection comes first.
[[nodiscard]] QList<Donation> donations(GameVersion version, Range level);
/// How to buy protection.
[[nodiscard]] Advice donationAdvice(GameVersion version, Range level);

} // namespace yendor::piety::words
