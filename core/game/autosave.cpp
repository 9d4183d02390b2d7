#include "core/game/autosave.h"

#include "core/common/files.h"
#include "core/common/inputerror.h"
#include "core/game/gamejson.h"

namespace yendor {
namespace {

std::unique_ptr<QLockFile> lockFor(const QString& slot)
{
    auto lock = std::make_unique<QLockFile>(slot + ".lock");
    lock->setStaleLockTime(0); // stale only once its process is gone
    lock->tryLock(0);
    return lock;
}

Snapshot readSnapshot(const QString& path)
{
    const JsonField file = parseGameText(readFile(path));
    const JsonField state = file["autosave"];
    return {.game = readGame(file),
            .file = state["file"].text({}),
            .fingerprint = state["fingerprint"].text({}),
            .modified = state["modified"].flag(true)};
}

void removeSlot(const QString& slot)
{
    QFile::remove(slot);
    QFile::remove(slot + ".bak");
}

/// Renames a file so that nothing reads or replaces it again. Returns the name that it then has.
QString setAside(const QString& path)
{
    const QString aside = path + QDateTime::currentDateTime().toString("'.unread-'yyyyMMdd-hhmmss-zzz");
    return QDir::toNativeSeparators(QFile::rename(path, aside) ? aside : path);
}

std::optional<Snapshot> readOrRepair(const QString& slot, QStringList& problems)
{
    try {
        return readSnapshot(slot);
    } catch (const InputError& error) {
        problems << Autosave::tr("The autosave could not be read, and is kept as %1. %2")
                        .arg(setAside(slot), error.message());
    }
    if (!QFile::rename(slot + ".bak", slot)) {
        return std::nullopt;
    }
    try {
        Snapshot previous = readSnapshot(slot);
        problems << Autosave::tr("The autosave before it was used instead.");
        return previous;
    } catch (const InputError&) {
        setAside(slot);
        return std::nullopt;
    }
}

} // namespace

Autosave::Autosave(const QString& folder)
    : m_folder(folder)
{
    m_folder.mkpath(".");
}

std::optional<Snapshot> Autosave::resume(const std::function<bool(const QString&, const Snapshot&)>& wanted,
                                         QStringList& problems)
{
    for (const QFileInfo& entry : slotsNewestFirst()) {
        const QString slot = entry.filePath();
        auto lock = lockFor(slot);
        if (lock->error() == QLockFile::LockFailedError) {
            continue;
        }
        auto snapshot = readOrRepair(slot, problems);
        if (snapshot && wanted(slot, *snapshot)) {
            // With no room for a lock the game still comes back, and write() will look for another slot.
            if (lock->isLocked()) {
                if (m_lock) {
                    removeSlot(m_slot);
                }
                m_slot = slot;
                m_lock = std::move(lock);
            }
            return snapshot;
        }
        if (snapshot && !snapshot->modified && lock->isLocked()) {
            removeSlot(slot);
        }
    }
    return std::nullopt;
}

void Autosave::write(const Snapshot& snapshot)
{
    m_folder.mkpath(".");
    if (!m_lock) {
        takeNewSlot();
    }
    const QJsonObject state{
        {"file", snapshot.file}, {"fingerprint", snapshot.fingerprint}, {"modified", snapshot.modified}};
    writeFile(m_slot, gameText(snapshot.game, state), m_slot + ".bak");
}

QList<Autosave::Unsaved> Autosave::unsavedGames() const
{
    QList<Unsaved> games;
    for (const QFileInfo& entry : slotsNewestFirst()) {
        const auto lock = lockFor(entry.filePath());
        try {
            if (const Snapshot snapshot = lock->isLocked() ? readSnapshot(entry.filePath()) : Snapshot();
                snapshot.modified) {
                games.append({entry.filePath(), snapshot.file, entry.lastModified()});
            }
        } catch (const InputError&) {
            games.append({entry.filePath(), {}, entry.lastModified()}); // resume() will say what is wrong with it
        }
    }
    return games;
}

QFileInfoList Autosave::slotsNewestFirst() const
{
    return QDir(m_folder.path()).entryInfoList({"autosave-*.json"}, QDir::Files, QDir::Time);
}

void Autosave::takeNewSlot()
{
    for (int number = 1; !m_lock; ++number) {
        m_slot = m_folder.filePath(QString("autosave-%1.json").arg(number));
        auto lock = lockFor(m_slot);
        if (!lock->isLocked() && lock->error() != QLockFile::LockFailedError) {
            throw InputError(tr("Could not write in %1: it is read-only, or the disk is full.")
                                 .arg(QDir::toNativeSeparators(m_folder.path())));
        }
        if (lock->isLocked() && !QFileInfo::exists(m_slot)) {
            m_lock = std::move(lock);
        }
    }
}

} // namespace yendor
