#pragma once

#include "core/game/game.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QLockFile>

#include <memory>
#include <optional>

namespace yendor {

/// The open game, and how it stands to the player's own file.
struct Snapshot {
    Game game{};
    /// Empty for a game that was never saved.
    QString file{};
    /// See SavedFile::fingerprint().
    QString fingerprint{};
    /// Whether it holds work that is in no file of the player's.
    bool modified = false;
};

/// The folder of autosaves. Each running copy of the program locks a slot of its own, so none writes over another's,
/// and a slot with unsaved work stays until a copy takes it up again.
class Autosave
{
    Q_DECLARE_TR_FUNCTIONS(Autosave)

public:
    struct Unsaved {
        QString slot;
        QString file;
        QDateTime time;
    };

    explicit Autosave(const QString& folder);

    /// Takes up the newest idle slot that `wanted` accepts, in place of the one held, which is deleted.
    /// A slot that cannot be read is renamed, its previous copy is tried, and `problems` gains a line.
    [[nodiscard]] std::optional<Snapshot>
    resume(const std::function<bool(const QString& slot, const Snapshot&)>& wanted, QStringList& problems);

    /// Atomic, keeping the previous copy. Takes a new slot if none is held. Throws InputError.
    void write(const Snapshot& snapshot);

    /// Unsaved work in idle slots, newest first.
    [[nodiscard]] QList<Unsaved> unsavedGames() const;

private:
    [[nodiscard]] QFileInfoList slotsNewestFirst() const;
    void takeNewSlot();

    QDir m_folder;
    QString m_slot;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace yendor
