#pragma once

#include "core/game/autosave.h"
#include "core/game/savedfile.h"

#include <QTimer>

namespace yendor::ui {

class GameDocument;

/// Ties the open game to the player's file and to the autosave. It asks no questions. What fails throws InputError
/// and leaves the open game as it was.
class Session : public QObject
{
    Q_OBJECT

public:
    /// `folder` holds the autosaves and locks of all running copies.
    Session(GameDocument& document, const QString& folder, QObject* parent = nullptr);

    /// At start: opens `file`, with any edits to it that were never saved; or, with no file or a bad one, brings back
    /// the last game. Returns what the player should be told.
    [[nodiscard]] QStringList restore(const QString& file = {});
    /// Takes up one of unsavedGames(). Returns what the player should be told.
    [[nodiscard]] QStringList recover(const QString& slot);
    [[nodiscard]] QList<Autosave::Unsaved> unsavedGames() const { return m_autosave.unsavedGames(); }

    /// Keeps the amulet version.
    void startNew();
    void open(const QString& path);
    void saveAs(const QString& path);

    /// Empty for a game that was never saved.
    [[nodiscard]] QString path() const { return m_file ? m_file->path() : QString(); }
    /// Whether there is work that is in no file of the player's.
    [[nodiscard]] bool isModified() const;

    /// Writes the autosave now, if it is behind.
    void flush();
    /// Why the last autosave failed; empty if it did not.
    [[nodiscard]] const QString& autosaveProblem() const { return m_autosaveProblem; }

signals:
    /// path() or isModified() may have changed.
    void stateChanged();
    void autosaveProblemChanged();

private:
    void adopt(const Snapshot& snapshot, QStringList& problems);
    void noteChange();
    /// The file that is held, if `path` names it; otherwise a new hold on `path`.
    [[nodiscard]] std::shared_ptr<SavedFile> hold(const QString& path) const;

    GameDocument& m_document;
    QString m_folder;
    Autosave m_autosave;
    std::shared_ptr<SavedFile> m_file;
    std::optional<Game> m_gameInFile;
    QTimer m_delay;
    bool m_behind = false;
    QString m_autosaveProblem;
};

} // namespace yendor::ui
