#pragma once

#include "core/game/gameanalysis.h"
#include "core/storage/autosave.h"
#include "core/storage/savedfile.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

namespace yendor::ui {

class GameDocument;

/// Ties the open game to the player's file and to the autosave. It asks no questions. What fails throws InputError
/// and leaves the open game as it was.
class Session : public QObject
{
    Q_OBJECT

public:
    /// `folder` holds the autosaves and locks of all running copies. If restore() is to come with no file,
    /// `looksAhead` has the last game read meanwhile.
    Session(GameDocument& document, const QString& folder, bool looksAhead = false);

    /// At start: opens `file`, with any edits to it that were never saved; or, with no file or a bad one, brings back
    /// the last game. `lastFile` is the one last opened or saved. Returns what the player should be told.
    [[nodiscard]] QStringList restore(const QString& file = {}, const QString& lastFile = {});
    /// The look ahead, if the last game is so long that the window should not wait for it.
    [[nodiscard]] std::optional<QFuture<void>> longLookAhead() const;
    /// The one of unsavedGames() that restore() would have brought back, but for a doubtful lock.
    [[nodiscard]] const std::optional<Autosave::Unsaved>& lockedGame() const { return m_lockedGame; }
    /// Takes up one of unsavedGames(). Returns what the player should be told.
    [[nodiscard]] QStringList recover(const QString& slot);
    [[nodiscard]] QList<Autosave::Unsaved> unsavedGames() const { return autosave().unsavedGames(); }
    [[nodiscard]] QString olderGamesFolder() const { return m_autosave.olderFolder(); }

    /// Puts `game` in place of the open one, with no file and no undo history. The open game first joins
    /// unsavedGames(), unless it is empty or its file has all of it. Returns a sentence that says where it is, if
    /// there was anything to keep.
    QString replace(Game game);
    /// Adds the open game to unsavedGames(), unless it is empty, ahead of an edit that will overwrite much of it.
    void keepCopy() const;

    /// These two drop the open game: ask first if isOnlyCopy(). A new game keeps the amulet version.
    void startNew();
    void open(const QString& path);
    /// Throws what open() would.
    void checkOpens(const QString& path) const;
    void saveAs(const QString& path);

    /// Empty for a game that was never saved.
    [[nodiscard]] QString path() const { return m_file ? m_file->path() : QString(); }
    /// Whether there is work that was never saved.
    [[nodiscard]] bool isModified() const;
    /// As isModified(), or else the file has since been changed or lost. It reads the file.
    [[nodiscard]] bool isOnlyCopy() const { return snapshot().isOnlyCopy(); }

    /// Writes the autosave now, if it is behind.
    void flush();
    /// Why the last autosave failed; empty if it did not.
    [[nodiscard]] const QString& autosaveProblem() const { return m_autosaveProblem; }

signals:
    /// path() or isModified() may have changed.
    void stateChanged();
    void autosaveProblemChanged();

private:
    /// Which is opened when the file has changed since the autosave. The other is kept too.
    enum class Prefer { File, Autosave };

    struct Found {
        std::optional<Snapshot> snapshot{};
        QStringList problems{};
        GameAnalysis analysis{};
    };

    /// Takes up the newest autosave of that file, or of any.
    [[nodiscard]] Found findLastGame(const QString& file) const;
    /// Once the write that is under way has ended.
    [[nodiscard]] Autosave& autosave() const;
    void startWriting();
    void finishWriting();
    [[nodiscard]] Snapshot snapshot() const;
    void adopt(const Snapshot& found, Prefer prefer, QStringList& problems, GameAnalysis known = {});
    void mentionNewerFile(const QString& file, const Snapshot& found, QStringList& problems);
    void findLockedGame(const QString& file, const QDateTime& after);
    void startUnnamed(Game game);
    void noteChange();
    /// The file that is held, if `path` names it; otherwise a new hold on `path`.
    [[nodiscard]] std::shared_ptr<SavedFile> hold(const QString& path) const;

    GameDocument& m_document;
    QString m_folder;
    mutable Autosave m_autosave;
    /// Its own, so that no long job can hold an autosave up.
    QThreadPool m_writer;
    /// Gives why it failed, if it did. It has the autosave for as long as it runs.
    QFutureWatcher<QString> m_writing;
    QFuture<Found> m_lookingAhead;
    bool m_isLong = false;
    bool m_isWriting = false;
    std::shared_ptr<SavedFile> m_file;
    std::optional<Game> m_gameInFile;
    std::optional<Autosave::Unsaved> m_lockedGame;
    QTimer m_delay;
    bool m_behind = false;
    QString m_autosaveProblem;
};

} // namespace yendor::ui
