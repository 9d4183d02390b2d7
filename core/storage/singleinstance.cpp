#include "core/storage/singleinstance.h"

#include "core/common/files.h"
#include "core/common/inputerror.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

namespace yendor::read {
namespace {

QString mailbox(const QString& folder)
{
    return folder + "/following";
}

QString lockPath(const QString& folder)
{
    return mailbox(folder) + "/window.lock";
}

QString requestPath(const QString& folder)
{
    return mailbox(folder) + "/request";
}

bool tryToHold(QLockFile& lock)
{
    lock.setStaleLockTime(0); // only when its process has gone
    return lock.tryLock(0);
}

} // namespace

SingleInstance::SingleInstance(const QString& folder, QObject* parent)
    : QObject(parent), m_lock(lockPath(folder))
{
    if (!QDir().mkpath(mailbox(folder)) || !tryToHold(m_lock)) {
        return;
    }
    m_watcher.addPath(mailbox(folder));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this, folder] {
        QFile request(requestPath(folder));
        const QByteArray path = request.open(QIODevice::ReadOnly) ? request.readAll() : QByteArray();
        if (!path.isEmpty() && request.remove()) {
            emit requested(QString::fromUtf8(path));
        }
    });
}

bool SingleInstance::offer(const QString& folder, const QString& path)
{
    if (QLockFile lock(lockPath(folder)); tryToHold(lock) || lock.error() != QLockFile::LockFailedError) {
        return false;
    }
    try {
        writePrivateFile(requestPath(folder), QFileInfo(path).absoluteFilePath().toUtf8());
    } catch (const InputError&) {
        return false;
    }
    constexpr unsigned long pause = 20;
    for (const QDeadlineTimer patience(std::chrono::seconds(5));
         QFile::exists(requestPath(folder)) && !patience.hasExpired();) {
        QThread::msleep(pause);
    }
    return !QFile::remove(requestPath(folder)); // whoever removes it has it; a stalled window does not
}

} // namespace yendor::read
