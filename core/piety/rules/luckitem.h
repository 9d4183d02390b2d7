#pragma once

#include "core/piety/model/incident.h"
#include "core/piety/rules/trial.h"

namespace yendor::piety {

/// The one item that works as these two do. A cursed one among others still leaves the bonus at +3.
/// Source: attrib.c, set_moreluck().
[[nodiscard]] LuckItem together(LuckItem one, LuckItem other);

/// What the incidents of the pack do: gray stones, cursed items and the fedora. Returns false for any other.
bool undergoLuckItem(Trial& trial, Incident incident);

} // namespace yendor::piety
