#pragma once

#include "core/storage/autosave.h"

namespace yendor {

/// "25 Dec, 15:04"
[[nodiscard]] QString autosaveTime(const QDateTime& time);
/// Enough to tell one game from another: "Replaced game of 25 Dec, 15:04 (Valkyrie, 300 events)".
[[nodiscard]] QString unsavedGameLabel(const Autosave::Unsaved& unsaved);

} // namespace yendor
