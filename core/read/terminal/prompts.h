#pragma once

#include <QString>

namespace yendor::read {

/// The length of the question that a line ends in or goes on to answer, such as "Really attack? [yn] (n)"; else 0.
[[nodiscard]] qsizetype promptLength(const QString& line);

/// "# offer" or "Count: 20"
[[nodiscard]] bool isTyping(const QString& line);

/// The line without the mark of a pause, or spaces at its end.
[[nodiscard]] QString withoutPause(QString line);
[[nodiscard]] bool hasPause(QStringView line);

} // namespace yendor::read
