#include "ui/shell/singleinstance.h"

#include "core/storage/savedfile.h"

#include <QDir>
#include <QLocalServer>
#include <QLocalSocket>
#include <QStandardPaths>

namespace yendor::ui {
namespace {

/// In a folder that is the user's alone, so that nobody else can listen there first.
QString socketName(const QString& folder)
{
    const QString name = "yendor-almanac-" + digestOf(folder.toUtf8()).left(12);
#ifdef Q_OS_WIN
    return name;
#else
    constexpr qsizetype longestPath = 80; // a socket's has about 100 bytes, and Qt first makes it under another name
    return folder.toUtf8().size() <= longestPath
               ? folder + "/window.socket"
               : QDir(QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation)).filePath(name);
#endif
}

} // namespace

SingleInstance::SingleInstance(const QString& folder, QObject* parent)
    : QObject(parent), m_lock(folder + "/window.lock")
{
    m_lock.setStaleLockTime(0); // only when its process has gone
    if (!m_lock.tryLock(0) && m_lock.error() == QLockFile::LockFailedError) {
        return;
    }
    auto* server = new QLocalServer(this);
    server->setSocketOptions(QLocalServer::UserAccessOption);
    QLocalServer::removeServer(socketName(folder)); // one that a kill left
    server->listen(socketName(folder));
    connect(server, &QLocalServer::newConnection, this, [this, server] {
        QLocalSocket* caller = server->nextPendingConnection();
        connect(caller, &QLocalSocket::disconnected, caller, &QObject::deleteLater);
        connect(caller, &QLocalSocket::readyRead, this, [this, caller] {
            if (caller->canReadLine()) {
                emit requested(QString::fromUtf8(QByteArray::fromPercentEncoding(caller->readLine().trimmed())));
                caller->write("\n");
                caller->disconnectFromServer();
            }
        });
    });
}

bool SingleInstance::offer(const QString& folder, const QString& path)
{
    constexpr int patience = 5000;
    QLocalSocket window;
    window.connectToServer(socketName(folder));
    return window.waitForConnected(patience)
           && window.write(QFileInfo(path).absoluteFilePath().toUtf8().toPercentEncoding() + '\n') > 0
           && window.waitForReadyRead(patience);
}

} // namespace yendor::ui
