#pragma once

#include "core/words/amulet/words.h"
#include "core/words/search.h"

namespace yendor::amulet::words {

/// The amulets and messages that match, best first.
[[nodiscard]] QList<SearchHit> searchAmulets(const QString& text, GameVersion version);
/// What there is to say of a search of the encyclopedia as a whole; often nothing.
[[nodiscard]] QString searchRemark(const QString& text, GameVersion version, bool found);
[[nodiscard]] QList<Difference> amuletDifferences();

} // namespace yendor::amulet::words
