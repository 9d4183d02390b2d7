#pragma once

#include "core/words/search.h"

namespace yendor::staff::words {

/// The spells and topics that match, best first.
[[nodiscard]] QList<SearchHit> searchStaff(const QString& text);
/// Where the patch's notes disagree with themselves.
[[nodiscard]] QList<Difference> contradictions();

} // namespace yendor::staff::words
