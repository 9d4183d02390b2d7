#pragma once

#include <QByteArrayList>

namespace yendor::app {

class Recorder;

/// Runs a command on a pseudo-terminal, between it and this process's own terminal, until it ends. Keys, output,
/// resizes, signals and suspending pass through unread, and the recorder gets a copy of the output only.
/// Returns the command's status as waitpid() gives it, with the terminal restored. Throws std::system_error if there
/// is no pseudo-terminal or process to be had; the command has then not started.
[[nodiscard]] int passThrough(QByteArrayList command, Recorder& recorder);

} // namespace yendor::app
