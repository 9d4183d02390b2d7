#pragma once

#include "core/game/game.h"

#include <QDir>

/// Inputs of any size that look like a real game's.
namespace yendor::bench {

/// What one process is to measure.
struct Task {
    /// Its own, with what was prepared for it.
    QDir folder;
    int size = 0;
    GameVersion version = GameVersion::FiqHack;
    /// A recording to work on, packed or not.
    QString source{};

    [[nodiscard]] QString recording() const { return folder.filePath("game.ttyrec"); }
};

/// What the reader makes of a Valkyrie's offerings, half of them unnamed, with a prayer now and then. Each has the
/// messages that the rules gave.
[[nodiscard]] Game playedGame(int events, GameVersion version);
/// Charging, waiting with regeneration, casting and fighting.
[[nodiscard]] staff::Timeline timelineOf(int events);
[[nodiscard]] piety::Pack packOf(int items);
/// The game's messages: fighting, an amulet now and then, and an offering in about every 2,000 bytes.
[[nodiscard]] QString historyOf(int bytes, GameVersion version);
/// The task's source, unpacked, and cut at the task's size if it has one.
void writeRecording(const Task& task);
/// The task's source, which is a tty game, with as many failed prayers added as the task's size.
void writeWithFailedPrayers(const Task& task);

/// What the game draws for that Valkyrie, with a line of messages.
[[nodiscard]] QByteArray drawingOf(GameVersion version, int turn, const QByteArray& message);
[[nodiscard]] piety::Corpse freshCorpse(const char* name, GameVersions versions);

} // namespace yendor::bench
