#pragma once

#include "core/common/gameversion.h"

#include <QString>

#include <optional>

namespace yendor {

class JsonField;

/// "NetHack 3.6.7", "FIQHack".
[[nodiscard]] QString versionName(GameVersion version);
/// The same with no "NetHack".
[[nodiscard]] QString shortVersionName(GameVersion version);

/// The game that a player means by a version: "3.6.7", any other of its series such as "3.6" or "3.6.6", or "fiqhack".
/// 3.7 is the name under which 5.0.0 was developed.
[[nodiscard]] std::optional<GameVersion> versionNamed(const QString& text);

/// The same for a field of a request, which may be a number. Returns nullopt if it is left out, and throws InputError
/// if it names no game.
[[nodiscard]] std::optional<GameVersion> versionIn(const JsonField& field);

} // namespace yendor
