#pragma once

#include "core/game/othergames.h"

#include <QCoreApplication>

namespace yendor {

/// A game as the list keeps it.
struct ListedGame {
    /// The path of its file in the list.
    QString id{};
    Game game{};
    /// The player's own file of it, if any; that file's SavedFile::fingerprint(); and whether the game differs from it.
    QString file{};
    QString fingerprint{};
    bool modified = false;
    /// The one that the game's bookmark is in.
    QString recording{};
    /// When it was last opened or changed.
    QDateTime time{};

    /// A hash of its file in the list, as last read or written. Empty until it has one.
    QString revision{};
    /// Found on reading: a later write failed; an earlier release put another game in its place.
    bool outdated = false;
    bool replaced = false;

    [[nodiscard]] GameSummary summary() const;
    /// Whether there is anything in it to list.
    [[nodiscard]] bool isEmpty() const { return file.isEmpty() && holdsNoWork(game); }
};

/// Every game that the player has, as a folder with a file for each. The autosaves and replaced games of earlier
/// releases are among them, where they lie. It has no state, so any thread may use it. Failures throw InputError.
class GameList
{
    Q_DECLARE_TR_FUNCTIONS(GameList)

public:
    explicit GameList(QString folder);

    [[nodiscard]] static QString usualFolder();
    [[nodiscard]] const QString& folder() const { return m_folder; }

    /// The last used first. It reads no file.
    [[nodiscard]] QStringList ids() const;
    /// In the same order, without the empty games. Those of `known` whose files are unchanged are not read again.
    [[nodiscard]] QList<GameSummary> summaries(const QHash<QString, GameSummary>& known = {}) const;
    /// For a reader that saves nothing.
    [[nodiscard]] OtherGames otherGames() const;

    [[nodiscard]] static ListedGame read(const QString& id);
    [[nodiscard]] static std::optional<Game> tryToRead(const QString& id);
    /// If the file cannot be read, renames it, tries its previous copy, and says so in `problems`.
    [[nodiscard]] static std::optional<ListedGame> readOrRepair(const QString& id, QStringList& problems);

    [[nodiscard]] QString newId() const;
    /// For a game that a text holds from start to end, as its `place`th. It is the same whenever that text is read.
    [[nodiscard]] QString idFor(const Game& game, qsizetype place) const;
    /// Atomic, keeping the previous copy. If another running copy has changed the game's file, that file is left alone
    /// and the game gets a new one. Returns the game with its id and revision as they then are.
    [[nodiscard]] ListedGame write(ListedGame listed) const;
    static void remove(const QString& id);

private:
    QString m_folder;
};

} // namespace yendor
