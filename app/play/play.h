#pragma once

#include <QByteArrayList>
#include <QString>

#include <iosfwd>

namespace yendor::app {

/// Older recordings are deleted once those in our own folder pass this size.
inline constexpr qint64 keptRecordingMegabytes = 200;
/// The most that one run records. A whole ascension takes less.
inline constexpr qint64 oneRecordingMegabytes = 100;

/// Where `play` records unless it is told otherwise.
[[nodiscard]] QString recordingsFolder();

/// Opens the null device on each standard stream that is closed. Call it before any file is opened, since that file
/// would take the stream's place and get what is printed.
void fillStandardStreams();

/// `yendor-almanac play`, given the arguments after that word. Ends the process as the game ends. If the game cannot
/// be started it throws InputError instead.
[[noreturn]] void play(const QByteArrayList& arguments, std::ostream& err);

} // namespace yendor::app
