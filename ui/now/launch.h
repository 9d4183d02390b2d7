#pragma once

#include <QProcessEnvironment>

/// The command lines that start a game in the player's terminal. Each is a program and its arguments, for no shell.
namespace yendor::ui::launch {

/// A program's path, from PATH or the folders where systems keep games. Empty if there is none.
[[nodiscard]] QString findProgram(const QString& name, const QProcessEnvironment& environment);
/// The paths of the games that are installed, each once.
[[nodiscard]] QStringList installedGames(const QProcessEnvironment& environment);

/// What the player typed, split at spaces outside double quotes. A word may start with "~/".
[[nodiscard]] QStringList typedCommand(const QString& text);
/// Takes "user@server", with or without "ssh" and its options before it.
[[nodiscard]] QStringList sshCommand(const QString& address);

/// The start of a line that opens a terminal on the command that follows it. Empty if no terminal is found.
[[nodiscard]] QStringList terminalCommand(const QProcessEnvironment& environment);

/// The command as it would be typed into a shell.
[[nodiscard]] QString shellLine(QStringList command);

} // namespace yendor::ui::launch
