#pragma once

#include "core/game/game.h"
#include "core/storage/filelock.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>

#include <functional>
#include <memory>
#include <optional>

namespace yendor {

/// Whether the player has told us nothing but the version and the rules.
[[nodiscard]] bool holdsNoWork(const Game& game);

/// The open game, and how it stands to the player's own file.
struct Snapshot {
    Game game{};
    /// Empty for a game that was never saved.
    QString file{};
    /// See SavedFile::fingerprint().
    QString fingerprint{};
    /// Whether it differed from the file.
    bool modified = false;
    /// Another game took its place, so it comes back only when asked for.
    bool replaced = false;

    /// Filled in on reading: when it was written, and whether a later write failed.
    QDateTime time{};
    bool outdated = false;

    /// Whether it holds work that is in no file of the player's, as the disk is now.
    [[nodiscard]] bool isOnlyCopy() const;
};

/// The folder of autosaves. Each running copy of the program locks a slot of its own, so none writes over another's,
/// and a slot with unsaved work stays until a copy takes it up again.
class Autosave
{
    Q_DECLARE_TR_FUNCTIONS(Autosave)

public:
    /// Past this many replaced games, the oldest move to olderFolder(). None is ever deleted.
    static constexpr qsizetype mostReplaced = 10;

    struct Unsaved {
        QString slot;
        Snapshot snapshot;
        /// See FileLock::doubt(). Such a slot is only ever copied.
        QString lockDoubt{};
    };

    explicit Autosave(const QString& folder);

    /// Takes up the newest idle slot that `wanted` accepts, in place of the one held, which is deleted.
    /// A slot that cannot be read is renamed, its previous copy is tried, and `problems` gains a line.
    [[nodiscard]] std::optional<Snapshot>
    resume(const std::function<bool(const QString& slot, const Snapshot&)>& wanted, QStringList& problems);

    /// Atomic, keeping the previous copy. Takes a new slot if none is held. Throws InputError.
    void write(const Snapshot& snapshot);
    /// Writes a game that is being replaced to a slot of its own, unless one has it already. Throws InputError.
    void keep(Snapshot snapshot) const;
    /// Lets go of the slot that `snapshot` was resumed from, and leaves it among unsavedGames(). It needs no room.
    void leave(Snapshot snapshot);

    /// Unsaved work in idle slots, and any work behind a doubtful lock. Newest first.
    [[nodiscard]] QList<Unsaved> unsavedGames() const { return listed(false); }
    /// Only those behind a doubtful lock.
    [[nodiscard]] QList<Unsaved> lockedGames() const { return listed(true); }
    /// In bytes.
    [[nodiscard]] qint64 newestSize() const { return slotsNewestFirst().value(0).size(); }
    [[nodiscard]] QString olderFolder() const { return m_folder.filePath("older"); }

private:
    struct Slot {
        QString path;
        /// Null for a slot that was resumed with no room for a lock.
        std::unique_ptr<FileLock> lock;
    };

    [[nodiscard]] QList<Unsaved> listed(bool lockedOnly) const;
    [[nodiscard]] QFileInfoList slotsNewestFirst() const;
    [[nodiscard]] Slot newSlot() const;
    void sweep() const;
    void moveToOlder(const Unsaved& game) const;

    QDir m_folder;
    Slot m_slot;
};

} // namespace yendor
