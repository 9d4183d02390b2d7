#pragma once

#include <QStringList>

/// From text copied out of a game to what it shows.
namespace yendor::read {

/// The text of a file in UTF-8, or in UTF-16 with a byte order mark. Any other byte becomes U+FFFD.
/// Throws InputError past the size limit.
[[nodiscard]] QString decoded(const QByteArray& bytes);

/// The lines of a paste, less what it picked up on its way here: byte order marks, carriage returns, colour codes,
/// `> ` quoting, typographic quotes, unusual spaces and an HTML dumplog's markup. Frames and runs of spaces stay, and
/// so, but in HTML, does the count of lines. Throws InputError past the size limit.
[[nodiscard]] QStringList plainLines(const QString& text);

} // namespace yendor::read
