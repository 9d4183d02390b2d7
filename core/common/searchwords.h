#pragma once

#include <QStringList>

namespace yendor {

/// Lower-case words with single spaces and no punctuation. An apostrophe, however it is typed, joins: "can't" is
/// "cant".
[[nodiscard]] QString wordsOf(const QString& text);

/// The words that carry a question's meaning, less their endings: "why do I keep falling asleep?" has "keep", "fall"
/// and "asleep".
[[nodiscard]] QStringList stemsOf(const QString& text);

/// Whether there are stems in `part`, and each is in `whole`.
[[nodiscard]] bool holdsStems(const QStringList& whole, const QStringList& part);

} // namespace yendor
