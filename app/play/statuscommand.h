#pragma once

#include <QString>

#include <iosfwd>

/// `yendor-almanac status`. A path is that of a recording, or of a folder whose newest is meant.
namespace yendor::app {

/// Throws InputError if the recording cannot be read, or shows no game.
void printStatus(const QString& path, std::ostream& out);

/// Prints the line whenever it changes, until `out` fails.
void watchStatus(const QString& path, std::ostream& out);

} // namespace yendor::app
