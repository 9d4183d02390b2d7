#pragma once

#include <QStringList>

#include <iosfwd>

namespace yendor::app {

/// Older recordings are deleted once those in our own folder pass this size.
inline constexpr qint64 keptRecordingMegabytes = 200;

/// `yendor-almanac play`, given the arguments after that word. Ends the process as the game ends. If the game cannot
/// be started it throws InputError instead.
[[noreturn]] void play(const QStringList& arguments, std::ostream& err);

} // namespace yendor::app
