#include "app/play/recordings.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QtEndian>

#include <sys/file.h>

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
    qint64 newerBytes = 0;
    for (const QFileInfo& recording : QDir(folder).entryInfoList(QDir::Files | QDir::NoSymLinks, QDir::Time)) {
        if (!ours.match(recording.fileName()).hasMatch()) {
            continue;
        }
        QFile file(recording.filePath());
        if (newerBytes > 0 && newerBytes + recording.size() > mostBytes && file.open(QIODevice::ReadOnly)
            && flock(file.handle(), LOCK_SH | LOCK_NB) == 0) {
            file.remove();
        }
        newerBytes += recording.size();
    }
}

bool takesMoreRecords(const QString& path)
{
    constexpr qint64 headerSize = 12;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return !QFileInfo(path).isFile() || file.size() == 0;
    }
    while (!file.atEnd()) {
        const QByteArray header = file.read(headerSize);
        if (header.size() < headerSize || qFromLittleEndian<quint32>(header.constData() + 4) >= 1'000'000) {
            return false;
        }
        const qint64 size = qFromLittleEndian<quint32>(header.constData() + 8);
        if (file.skip(size) != size) {
            return false;
        }
    }
    return true;
}

} // namespace yendor::app
