#include "core/storage/autosave.h"

#include "core/common/files.h"
#include "core/common/inputerror.h"
#include "core/storage/gamejson.h"
#include "core/storage/savedfile.h"

#include <QRegularExpression>

namespace yendor {
namespace {

/// Marks a slot whose last write failed. The file is empty, so that it can be made on a full disk.
constexpr auto outdatedSuffix = ".outdated";

std::unique_ptr<FileLock> lockFor(const QString& slot)
{
    return std::make_unique<FileLock>(slot + ".lock");
}

Snapshot readSnapshot(const QString& path)
{
    const JsonField file(parseGameText(readFile(path)).value()); // we wrote it, so letter case needs no allowance
    const JsonField state = file["autosave"];
    return {.game = readGame(file),
            .file = state["file"].text({}),
            .fingerprint = state["fingerprint"].text({}),
            .modified = state["modified"].flag(true),
            .replaced = state["replaced"].flag(false),
            .time = QFileInfo(path).lastModified(),
            .outdated = QFileInfo::exists(path + outdatedSuffix)};
}

void writeSnapshot(const QString& slot, const Snapshot& snapshot)
{
    QJsonObject state{{"file", snapshot.file}, {"fingerprint", snapshot.fingerprint}, {"modified", snapshot.modified}};
    if (snapshot.replaced) {
        state["replaced"] = true;
    }
    writePrivateFile(slot, gameText(snapshot.game, state), slot + ".bak");
    QFile::remove(slot + outdatedSuffix);
}

void removeSlot(const QString& slot)
{
    for (const char* suffix : {"", ".bak", outdatedSuffix}) {
        QFile::remove(slot + suffix);
    }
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

bool holdsNoWork(const Game& game)
{
    const Game blank{.version = game.version, .rules = game.rules, .versionChosen = game.versionChosen};
    Game fitted = blank;
    fitted.fitLedger();
    return game == blank || game == fitted;
}

bool Snapshot::isOnlyCopy() const
{
    return modified || (!holdsNoWork(game) && SavedFile::fingerprintOf(file) != fingerprint);
}

Autosave::Autosave(const QString& folder)
    : m_folder(folder)
{
    m_folder.mkpath(".");
    sweep();
}

std::optional<Snapshot> Autosave::resume(const std::function<bool(const QString&, const Snapshot&)>& wanted,
                                         QStringList& problems)
{
    for (const QFileInfo& entry : slotsNewestFirst()) {
        const QString slot = entry.filePath();
        auto lock = lockFor(slot);
        const bool held = lock->state() == FileLock::State::Held;
        if (!held && lock->state() != FileLock::State::Unavailable) {
            continue;
        }
        auto snapshot = readOrRepair(slot, problems);
        if (snapshot && wanted(slot, *snapshot)) {
            // With no room for a lock the game still comes back, and write() will look for another slot.
            if (held && m_slot.lock) {
                removeSlot(m_slot.path);
            }
            if (held || !m_slot.lock) {
                m_slot = {slot, held ? std::move(lock) : nullptr};
            }
            return snapshot;
        }
        if (snapshot && held && !snapshot->isOnlyCopy()) {
            removeSlot(slot);
        }
    }
    return std::nullopt;
}

void Autosave::write(const Snapshot& snapshot)
{
    try {
        m_folder.mkpath(".");
        if (!m_slot.lock) {
            m_slot = newSlot();
        }
        writeSnapshot(m_slot.path, snapshot);
    } catch (const InputError&) {
        if (QFileInfo::exists(m_slot.path)) {
            std::ignore = QFile(m_slot.path + outdatedSuffix).open(QIODevice::WriteOnly);
        }
        throw;
    }
}

void Autosave::keep(Snapshot snapshot) const
{
    QList<Unsaved> kept = unsavedGames();
    kept.removeIf([](const Unsaved& each) { return !each.snapshot.replaced || !each.lockDoubt.isEmpty(); });
    if (std::ranges::any_of(kept, [&](const Unsaved& each) { return each.snapshot.game == snapshot.game; })) {
        return;
    }
    snapshot.modified = snapshot.replaced = true;
    m_folder.mkpath(".");
    writeSnapshot(newSlot().path, snapshot);
    for (const Unsaved& game : kept.mid(mostReplaced - 1)) {
        moveToOlder(game);
    }
}

void Autosave::leave(Snapshot snapshot)
{
    const Slot slot = std::exchange(m_slot, {});
    snapshot.modified = snapshot.replaced = true;
    try {
        if (slot.lock) {
            writeSnapshot(slot.path, snapshot);
        }
    } catch (const InputError&) {
        return; // unmarked, it is listed all the same, and the next start may speak of it again
    }
}

QList<Autosave::Unsaved> Autosave::listed(bool lockedOnly) const
{
    QList<Unsaved> games;
    for (const QFileInfo& entry : slotsNewestFirst()) {
        const QString slot = entry.filePath();
        const auto lock = slot == m_slot.path ? nullptr : lockFor(slot);
        if (!lock || lock->state() == FileLock::State::Busy || (lockedOnly && lock->doubt().isEmpty())) {
            continue;
        }
        try {
            const Snapshot snapshot = readSnapshot(slot);
            if (lock->doubt().isEmpty() ? snapshot.isOnlyCopy() : !holdsNoWork(snapshot.game)) {
                games.append({slot, snapshot, lock->doubt()});
            }
        } catch (const InputError&) {
            if (lock->doubt().isEmpty()) { // resume() will say what is wrong with it
                games.append({slot, {.time = entry.lastModified()}});
            }
        }
    }
    return games;
}

QFileInfoList Autosave::slotsNewestFirst() const
{
    return QDir(m_folder.path()).entryInfoList({"autosave-*.json"}, QDir::Files, QDir::Time);
}

Autosave::Slot Autosave::newSlot() const
{
    for (int number = 1;; ++number) {
        const QString slot = m_folder.filePath(QString("autosave-%1.json").arg(number));
        auto lock = lockFor(slot);
        if (lock->state() == FileLock::State::Unavailable) {
            throw InputError(tr("Could not write in %1: it is read-only, or the disk is full.")
                                 .arg(QDir::toNativeSeparators(m_folder.path())));
        }
        if (lock->state() == FileLock::State::Held && !QFileInfo::exists(slot)) {
            return {slot, std::move(lock)};
        }
    }
}

/// Deletes the half-written files that kills have left.
void Autosave::sweep() const
{
    static const QRegularExpression leftover(R"(\A(autosave-\d+\.json)(\.bak)?\.(\w{6}|yendor-part(\.\w{6})?)\z)");
    for (const QString& name : QDir(m_folder.path()).entryList(QDir::Files)) {
        if (const auto match = leftover.match(name); match.hasMatch()) {
            if (const auto lock = lockFor(m_folder.filePath(match.captured(1)));
                lock->state() == FileLock::State::Held) {
                QFile::remove(m_folder.filePath(name));
            }
        }
    }
}

void Autosave::moveToOlder(const Unsaved& game) const
{
    const QDir older(olderFolder());
    const QString name = game.snapshot.time.toString("yyyy-MM-dd-hhmmss-zzz-") + QFileInfo(game.slot).fileName();
    const auto lock = lockFor(game.slot);
    if (lock->state() == FileLock::State::Held && older.mkpath(".") && QFile::rename(game.slot, older.filePath(name))) {
        removeSlot(game.slot);
    }
}

} // namespace yendor
