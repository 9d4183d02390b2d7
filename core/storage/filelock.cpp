#include "core/storage/filelock.h"

#include "core/common/names.h"

#include <QDir>
#include <QSysInfo>
#include <QTemporaryFile>

namespace yendor {
namespace {

bool mayRemoveLock(const QString& path)
{
    QFile lock(path);
    const bool forbidden =
        !lock.open(QIODevice::Append | QIODevice::ExistingOnly) && lock.exists() && !QFileInfo(path).isWritable();
    return !forbidden && QTemporaryFile(QFileInfo(path).dir().filePath("probe")).open();
}

} // namespace

FileLock::FileLock(const QString& path)
    : m_lock(path)
{
    m_lock.setStaleLockTime(0); // age says nothing
    if (m_lock.tryLock(0)) {
        return;
    }
    if (m_lock.error() == QLockFile::LockFailedError) {
        qint64 process = 0;
        QString host;
        QString program;
        if (m_lock.getLockInfo(&process, &host, &program) && !host.isEmpty() && host != QSysInfo::machineHostName()) {
            m_doubt = tr("It is locked by a copy of Yendor Almanac on the computer %1, which may still be running.")
                          .arg(inQuotes(host));
        } else if (m_lock.removeStaleLockFile()) { // the system refuses this for as long as the owner lives
            if (m_lock.tryLock(0)) {
                return;
            }
        } else if (!mayRemoveLock(path)) {
            m_doubt = tr("Its lock cannot be removed from %1, which is read-only.")
                          .arg(QDir::toNativeSeparators(QFileInfo(path).path()));
        }
    }
    m_state = !m_doubt.isEmpty()                             ? State::Doubtful
              : m_lock.error() == QLockFile::LockFailedError ? State::Busy
                                                             : State::Unavailable;
}

} // namespace yendor
