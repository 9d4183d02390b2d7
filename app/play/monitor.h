#pragma once

#include <array>
#include <csignal>

namespace yendor::app {

/// The signals that are meant for the game, whichever process gets them.
inline constexpr std::array relayedSignals{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGTSTP};

/// Call in a forked child that has all signals blocked. It leads a new session on `terminal` and runs the command as
/// that session's foreground job; it stops when the command stops, and ends as the command ends.
/// The command cannot lead the session itself, because the kernel never suspends a job that has no parent in it.
[[noreturn]] void monitorCommand(char* const* command, int terminal, bool keysFromTerminal, const sigset_t& mask);

/// Ends this process as one that had the given status from waitpid().
[[noreturn]] void exitLike(int waitStatus);

} // namespace yendor::app
