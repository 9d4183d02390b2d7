#pragma once

#include "core/storage/savedfile.h"
#include "ui/shell/gamedocument.h"
#include "ui/shell/gamestore.h"

namespace yendor::ui {

/// Ties the open game to its place in the list of games, and to the player's file. The game that was open stays in the
/// list, so nothing here needs a question. What fails throws InputError and leaves the open game as it was.
class Session : public QObject
{
    Q_OBJECT

public:
    /// `folder` holds the list. If restore() is to come with no file, `looksAhead` has the last game read meanwhile.
    Session(GameDocument& document, const QString& folder, bool looksAhead = false);

    /// At start: opens `file`, with any edits to it that were never saved; or, with no file or a bad one, brings back
    /// the last game.
    void restore(const QString& file = {});
    /// The look ahead, if the last game is so long that the window should not wait for it.
    [[nodiscard]] std::optional<QFuture<void>> longLookAhead() const;

    [[nodiscard]] GameStore& store() { return m_store; }
    [[nodiscard]] const QString& openId() const { return m_id; }
    void open(const QString& id);
    /// It keeps the version.
    void startNew();
    /// Makes an edit in the example, which is a game of its own.
    void editExample(const GameDocument::Change& fill);
    void remove(const QString& id);

    /// Lists the games that a reader has been through, and returns the id of `current`, the last of them. The open one
    /// goes to `takeOpen` instead.
    QString keep(const OtherGames& others, const Game& current, const std::function<void(const Game&)>& takeOpen);

    void openFile(const QString& path) { openFile(path, Edits::Leave); }
    /// The open game then belongs to that file; any other is only copied to it.
    void saveAs(const QString& path, const QString& id);
    /// Empty for a game that was never saved.
    [[nodiscard]] QString path() const { return m_file ? m_file->path() : QString(); }
    /// Whether the open game has a file that is behind.
    [[nodiscard]] bool isModified() const { return m_file && m_document.game() != m_gameInFile; }

signals:
    /// openId(), path() or isModified() may have changed.
    void stateChanged();
    /// Something was amiss, though a game has been opened.
    void warned(const QString& problem);
    void removed(const QString& id);

private:
    /// What to do with the edits to a file's game that were never saved in it. Left, they stay in the list.
    enum class Edits { Leave, BringBack };

    struct LastGame {
        std::optional<ListedGame> listed{};
        QStringList problems{};
        GameAnalysis analysis{};
    };

    [[nodiscard]] static LastGame findLastGame(const QStringList& ids);
    void restoreLastGame(QStringList& problems);
    void openFile(const QString& path, Edits edits);
    void show(const ListedGame& listed, QStringList& problems, GameAnalysis known = {});
    void show(const ListedGame& listed);
    void noteChange();
    /// The file that is held, if `path` names it; otherwise a new hold on `path`.
    [[nodiscard]] std::shared_ptr<SavedFile> hold(const QString& path) const;

    GameDocument& m_document;
    GameStore m_store;
    QString m_id;
    QFuture<QStringList> m_idsAtStart;
    QFuture<LastGame> m_lookingAhead;
    std::shared_ptr<SavedFile> m_file;
    std::optional<Game> m_gameInFile;
    /// The open game is being set to what the list has already.
    bool m_isRestoring = false;
};

} // namespace yendor::ui
