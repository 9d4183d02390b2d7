#pragma once

#include <QByteArray>

namespace yendor::fuzz {

/// The five ways in for bytes from outside.
enum class Input { AmuletText, PietyText, GameFile, Query, Recording };

/// Reads the bytes and works out what follows from them. Returns false if they were refused, which is no fault.
/// Aborts on a fault: a game that would not survive saving, or an answer that holds NaN.
bool feed(Input input, const QByteArray& bytes);

} // namespace yendor::fuzz
