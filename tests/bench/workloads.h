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

    [[nodiscard]] QString recording() const { return folder.filePath("game.ttyrec"); }
};

/// A Valkyrie's ledger as following leaves it: offerings, half of them unnamed, and a prayer now and then, each with
/// the messages that the rules gave.
[[nodiscard]] Game playedGame(int events, GameVersion version);
/// Charging, waiting with regeneration, casting and fighting.
[[nodiscard]] staff::Timeline timelineOf(int events);
[[nodiscard]] piety::Pack packOf(int items);
/// The game's messages: fighting, an amulet now and then, and an offering in about every 2,000 bytes.
[[nodiscard]] QString historyOf(int bytes, GameVersion version);
/// The tests' recordings of that game, end to end and over again.
void writeRecording(const Task& task);

/// What the game draws for that Valkyrie on the ledger's last turn, with a line of messages.
[[nodiscard]] QByteArray drawingOf(const Game& game, const QByteArray& message);

} // namespace yendor::bench
