#pragma once

#include "core/amulet/search.h"

namespace yendor::amulet {

/// The amulets that a question, a symptom or a status line speaks of, going by the names, effects, status words and
/// places among its words. The one that accounts for the most words is first.
[[nodiscard]] QList<Match> findInPhrase(const QString& text, GameVersion version);

} // namespace yendor::amulet
