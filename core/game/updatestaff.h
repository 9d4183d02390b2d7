#pragma once

#include "core/game/status.h"
#include "core/staff/timeline.h"

namespace yendor {

struct Game;
namespace staff {
struct Entry;
}

/// The staff's part of updateHero(). Until the timeline has begun, `news` is of its starting hero. From then on it
/// becomes rows at the end, in place of those that earlier news left there. Throws InputError at the limit of rows.
void updateStaff(staff::Timeline& timeline, const Status& news);

/// Adds an entry to the timeline, and tells the other tools what it shows of the hero. Throws as putEntry() does.
void logEntry(Game& game, const staff::Entry& entry);

} // namespace yendor
