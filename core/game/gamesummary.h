#pragma once

#include "core/game/game.h"

#include <QDateTime>

namespace yendor {

/// Enough of a game to list it, and to tell which text is its own.
struct GameSummary {
    /// Its key in the list of games. Empty for one that is not listed yet.
    QString id{};
    QString name{};
    std::optional<piety::Role> role{};
    std::optional<GameVersion> version{};
    GameVersions fitting = GameVersions::all();
    std::optional<int> turn{};
    std::optional<Ending> ending{};
    bool example = false;
    Bookmark bookmark{};
    QList<Bookmark> earlierBookmarks{};

    /// When it was last opened or changed.
    QDateTime time{};
    /// The player's own file of it, and the recording that `bookmark` is in.
    QString file{};
    QString recording{};
    /// A recording of it is being followed, and is live.
    bool playing = false;
    bool unreadable = false;
};

[[nodiscard]] inline GameSummary summaryOf(const Game& game, const QString& id = {})
{
    return {.id = id,
            .name = game.reader.name,
            .role = game.status.role,
            .version = game.knownVersion(),
            .fitting = game.version.fitting(),
            .turn = game.status.turn,
            .ending = game.ending,
            .example = game.example,
            .bookmark = game.bookmark,
            .earlierBookmarks = game.earlierBookmarks};
}

} // namespace yendor
