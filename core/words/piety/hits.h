#pragma once

#include "core/game/gameanalysis.h"
#include "core/words/search.h"

namespace yendor::piety::words {

/// The topics, artifacts, offerings and messages that match, best first, as they are for this hero.
[[nodiscard]] QList<SearchHit> searchPiety(const QString& text, const GameAnalysis& analysis);
/// Where the wiki's page differs from FIQHack.
[[nodiscard]] QList<Difference> pietyDifferences();

} // namespace yendor::piety::words
