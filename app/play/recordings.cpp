#include "app/play/recordings.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace yendor::app {

QString newRecordingPath(const QString& folder)
{
    QDir().mkpath(folder);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return QDir(folder).filePath(QStringLiteral("play-%1-%2.ttyrec")
                                     .arg(QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss"))
                                     .arg(QCoreApplication::applicationPid()));
}

void pruneRecordings(const QString& folder, qint64 mostBytes)
{
    static const QRegularExpression ours(R"(\Aplay-[0-9]{8}-[0-9]{6}-[0-9]+\.ttyrec\z)");
    QFileInfoList recordings = QDir(folder).entryInfoList(QDir::Files | QDir::NoSymLinks, QDir::Time);
    recordings.removeIf([](const QFileInfo& file) { return !ours.match(file.fileName()).hasMatch(); });
    const QFileInfo newest = recordings.value(0);
    std::ranges::stable_partition(recordings, [&](const QFileInfo& file) { return file.size() <= mostBytes / 4; });
    qint64 bytes = 0;
    for (const QFileInfo& recording : std::as_const(recordings)) {
        bytes += recording.size();
        QFile file(recording.filePath());
        if (bytes > mostBytes && recording != newest && file.open(QIODevice::ReadOnly)
            && flock(file.handle(), LOCK_SH | LOCK_NB) == 0) {
            file.remove();
        }
    }
}

bool takesMoreRecords(const QByteArray& path)
{
    constexpr qint64 headerSize = 12;
    constexpr qint64 largestRecord = 1 << 20;
    struct stat facts = {};
    if (stat(path.constData(), &facts) != 0 || !S_ISREG(facts.st_mode) || facts.st_size == 0) {
        return true;
    }
    QFile file;
    const int descriptor = open(path.constData(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0 || !file.open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle)) {
        return false;
    }
    while (!file.atEnd()) {
        const bool isFirst = file.pos() == 0;
        const QByteArray header = file.read(headerSize);
        if (header.size() < headerSize || qFromLittleEndian<quint32>(header.constData() + 4) >= 1'000'000) {
            return false;
        }
        const qint64 size = qFromLittleEndian<quint32>(header.constData() + 8);
        if ((isFirst && size == 0) || size >= largestRecord || file.skip(size) != size) {
            return false;
        }
    }
    return true;
}

} // namespace yendor::app
