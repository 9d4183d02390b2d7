#include "core/read/terminal/recordingwatcher.h"

#include <QDir>
#include <QFutureWatcher>
#include <QOperatingSystemVersion>
#include <QPromise>
#include <QRegularExpression>
#include <QStorageInfo>

#include <thread>

#ifdef Q_OS_UNIX
#include <cerrno>
#include <sys/file.h>
#endif

namespace yendor::read {
namespace {

enum class Patience { None, Endless };

/// Whether the recorder's lock stood in the way.
bool meetsLock([[maybe_unused]] const QString& path, [[maybe_unused]] Patience patience)
{
#ifdef Q_OS_UNIX
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
           && flock(file.handle(), patience == Patience::None ? LOCK_SH | LOCK_NB : LOCK_SH) != 0
           && errno == EWOULDBLOCK;
#else
    return false;
#endif
}

/// The wait cannot be called off, so it has a thread of its own and none of the pool's.
QFuture<void> endOfRecorder(const QString& file)
{
    QPromise<void> promise;
    promise.start();
    const QFuture<void> end = promise.future();
    std::thread([file, promise = std::move(promise)]() mutable {
        meetsLock(file, Patience::Endless);
        promise.finish();
    }).detach();
    return end;
}

bool isRemote(const QString& path)
{
    static const QRegularExpression remote("^(?:nfs|cifs|smb|fuse|9p|afs|ceph|davfs|drvfs|vboxsf|virtiofs)");
    return QString::fromLatin1(QStorageInfo(path).fileSystemType()).contains(remote);
}

} // namespace

bool hasRecorder(const QString& file)
{
    return meetsLock(file, Patience::None);
}

bool isAbandoned(const QString& file)
{
    constexpr qint64 seconds = 600;
    return QFileInfo(file).lastModified().secsTo(QDateTime::currentDateTimeUtc()) > seconds && !hasRecorder(file);
}

RecordingWatcher::RecordingWatcher(QString path)
    : m_path(std::move(path))
{
    connect(&m_files, &QFileSystemWatcher::fileChanged, this, &RecordingWatcher::changed);
    connect(&m_files, &QFileSystemWatcher::directoryChanged, this, &RecordingWatcher::changed);
    connect(&m_poll, &QTimer::timeout, this, &RecordingWatcher::changed);
    m_poll.setInterval(std::chrono::milliseconds(100));
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows || isRemote(m_path)) {
        m_poll.start();
    }
}

QFileInfoList RecordingWatcher::renew()
{
    constexpr qsizetype mostFiles = 32;
    const QFileInfo path(m_path);
    QFileInfoList files{path};
    if (path.isDir()) {
        files = QDir(m_path).entryInfoList(QDir::Files | QDir::Readable, QDir::Time).mid(0, mostFiles);
        std::ranges::reverse(files);
    }
    // A folder tells of a file that comes or is replaced, but not of one that grows.
    QStringList wanted{path.isDir() ? m_path : path.path()};
    for (const QFileInfo& file : std::as_const(files)) {
        if (file.exists()) {
            wanted << file.filePath();
            awaitRecorder(file.filePath());
        }
    }
    for (const QString& watched : m_files.files() + m_files.directories()) {
        if (!wanted.removeOne(watched)) {
            m_files.removePath(watched);
        }
    }
    if (!wanted.isEmpty() && !m_files.addPaths(wanted).isEmpty() && !m_poll.isActive()) {
        m_poll.start();
    }
    return files;
}

void RecordingWatcher::awaitRecorder(const QString& file)
{
    if (m_recorded.contains(file) || !hasRecorder(file)) {
        return;
    }
    m_recorded << file;
    auto* end = new QFutureWatcher<void>(this);
    connect(end, &QFutureWatcherBase::finished, this, [this, end, file] {
        end->deleteLater();
        m_recorded.remove(file);
        emit changed();
    });
    end->setFuture(endOfRecorder(file));
}

} // namespace yendor::read
