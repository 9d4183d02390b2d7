#include "core/storage/savedfile.h"

#include "core/common/files.h"
#include "core/common/inputerror.h"
#include "core/common/limits.h"
#include "core/storage/gamejson.h"

#include <QCryptographicHash>
#include <QDir>
#include <QMutex>

namespace yendor {
namespace {

Game gameInFile(const QString& path, const QByteArray& bytes)
{
    // A file is checked before it is opened, and a large one is read ahead on another thread.
    static QMutex mutex;
    static std::optional<std::pair<QByteArray, Game>> last;
    const QMutexLocker locker(&mutex);
    try {
        if (!last || last->first != bytes) {
            last = {bytes, readGame(parseGameText(bytes))};
        }
        return last->second;
    } catch (const InputError& error) {
        const QString previous = path + ".bak";
        throw InputError(SavedFile::tr("Could not read %1. %2").arg(QDir::toNativeSeparators(path), error.message())
                         + (fileExists(previous)
                                ? SavedFile::tr(" The copy before it is %1.").arg(QFileInfo(previous).fileName())
                                : QString()));
    }
}

} // namespace

QString digestOf(const QByteArray& bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(16).toHex());
}

SavedFile::SavedFile(const QString& path, const QString& lockFolder, QString fingerprint)
    : m_path(resolved(path)),
      m_fingerprint(std::move(fingerprint)),
      m_lock(QDir(lockFolder).filePath(digestOf(m_path.toUtf8()) + ".lock"))
{
    // Where the lock is in doubt, or none can be made, the fingerprint still guards the file.
    if (m_lock.state() == FileLock::State::Busy) {
        throw InputError(
            tr("%1 is open in another running copy of Yendor Almanac.").arg(QDir::toNativeSeparators(m_path)));
    }
    if (m_lock.state() == FileLock::State::Held) {
        removeLeftovers(m_path);
    }
}

QString SavedFile::resolved(const QString& path)
{
    return resolvedPath(path);
}

QString SavedFile::fingerprintOf(const QString& path)
{
    try {
        return fileExists(path) ? digestOf(readFile(path)) : QString();
    } catch (const InputError&) {
        return {};
    }
}

Game SavedFile::peek(const QString& path)
{
    return gameInFile(path, readFile(path));
}

Game SavedFile::read()
{
    const QByteArray bytes = readFile(m_path);
    Game game = gameInFile(m_path, bytes);
    m_fingerprint = digestOf(bytes);
    return game;
}

void SavedFile::write(const Game& game)
{
    const QByteArray bytes = gameText(game);
    if (bytes.size() > limits::inputBytes) {
        throw InputError(tr("The game is larger than the limit of %1 MB.").arg(limits::inputMegabytes));
    }
    const QByteArray old = fileExists(m_path) ? readFile(m_path) : QByteArray();
    if (old != bytes) {
        checkReplaceable(old);
        writeFile(m_path, bytes, old.isEmpty() ? QString() : m_path + ".bak");
    }
    m_fingerprint = digestOf(bytes);
}

void SavedFile::checkReplaceable(const QByteArray& old) const
{
    if (old.isEmpty() || digestOf(old) == m_fingerprint) {
        return;
    }
    const QString name = QDir::toNativeSeparators(m_path);
    if (!m_fingerprint.isEmpty()) {
        throw InputError(
            tr("%1 has been changed by something else since it was opened, so it was left alone.").arg(name));
    }
    try {
        std::ignore = readGame(parseGameText(old));
    } catch (const InputError& error) {
        throw InputError(tr("%1 is not a game that can be read, so it was left alone. %2").arg(name, error.message()));
    }
}

} // namespace yendor
