#pragma once

#include "core/game/continuity.h"
#include "core/game/gamesummary.h"

#include <functional>

namespace yendor {

/// A game that text has turned away from, with all that the text added to it first.
struct SetAsideGame {
    /// Empty for one that the text began.
    QString id{};
    Game game{};
};

/// The games that text may belong to, besides the one that is being read. It changes none of them in the list: those
/// that it has taken out come back through setAside().
class OtherGames
{
public:
    /// Gives nullopt for a game that cannot be read. It is called on the reader's thread.
    using Loader = std::function<std::optional<Game>(const QString& id)>;
    /// How the screen in hand stands to a game.
    using Comparison = std::function<Continuity(const Game&)>;

    OtherGames() = default;
    /// `currentId` is that of the game that reading starts with.
    OtherGames(QList<GameSummary> listed, Loader load, QString currentId = {});

    /// Puts the game of the screen's hero in `current`, and returns how the screen stands to it. With NewGame, it is an
    /// empty one. Unless so, the last call to `compare` was for that game.
    Continuity chooseFor(Game& current, const read::View& view, const Comparison& compare);
    /// Puts the game that has this bookmark in `current`. Returns false if there is none.
    bool chooseFor(Game& current, const Bookmark& bookmark);

    [[nodiscard]] QList<Bookmark> bookmarks() const;
    [[nodiscard]] const QString& currentId() const { return m_currentId; }
    /// Oldest first.
    [[nodiscard]] const QList<SetAsideGame>& setAside() const { return m_setAside; }
    void forEachSetAside(const std::function<void(Game&)>& change);
    /// How many times the current game has been changed for another.
    [[nodiscard]] int changes() const { return m_changes; }

private:
    struct Candidate {
        GameSummary summary{};
        /// Its place in m_setAside, if it is there.
        std::optional<qsizetype> place{};
    };

    /// The last used first.
    [[nodiscard]] QList<Candidate> candidates(const std::function<bool(const GameSummary&)>& wanted) const;
    [[nodiscard]] QList<Candidate> gamesOfHero(const read::View& view, GameVersions fitting, int leastTurn) const;
    [[nodiscard]] std::optional<Game> load(const Candidate& candidate) const;
    void change(Game& current, Game next, const Candidate& candidate);

    QList<GameSummary> m_listed;
    Loader m_load;
    QString m_currentId;
    bool m_currentIsPlaying = false;
    QList<SetAsideGame> m_setAside;
    int m_changes = 0;
};

} // namespace yendor
