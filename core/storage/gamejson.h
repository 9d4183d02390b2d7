#pragma once

#include "core/common/jsonfield.h"
#include "core/game/game.h"

#include <QJsonObject>

/// The text of a saved game. See docs/file-format.md.
namespace yendor {

inline constexpr int gameFormat = 3;

/// JSON with one event a line. `autosave`, if not empty, is written as the field of that name, which readGame() skips.
[[nodiscard]] QByteArray gameText(const Game& game, const QJsonObject& autosave = {});

/// Takes any encoding and letter case. Throws InputError, with the place, for what is not a JSON object.
[[nodiscard]] JsonField parseGameText(const QByteArray& bytes);

/// Throws InputError, with the field and the cause, for a damaged game or one in a newer format.
[[nodiscard]] Game readGame(const JsonField& file);

} // namespace yendor
