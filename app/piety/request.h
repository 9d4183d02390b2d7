#pragma once

#include "core/common/jsonfield.h"
#include "core/piety/model/state.h"

/// What the piety asks and commands read from a request.
namespace yendor::app {

/// FIQHack if none is given.
[[nodiscard]] GameVersion readVersion(const JsonField& field);
/// A hero of whom all is known, on their own altar.
[[nodiscard]] piety::State readExactHero(const JsonField& field, GameVersion version = GameVersion::FiqHack);
/// A hero in good standing, just after the event that a request names in `after`.
[[nodiscard]] piety::State readHeroAfterRoll(const JsonField& request, GameVersion version,
                                             std::optional<piety::TimeoutCause> usual = {});
/// Refuses the fields of such a request that FIQHack has no use for.
void refuseNetHackFields(const JsonField& request);

} // namespace yendor::app
