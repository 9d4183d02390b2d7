#pragma once

#include <QLockFile>
#include <QObject>

namespace yendor::ui {

/// Lets `yendor-almanac follow` pass its path to a window that is open already. The first window listens on a local
/// socket, to which only this user may connect.
class SingleInstance : public QObject
{
    Q_OBJECT

public:
    /// `folder` is the one that all running copies share.
    explicit SingleInstance(const QString& folder, QObject* parent = nullptr);

    /// Returns whether some window has taken the path. It needs a QCoreApplication.
    [[nodiscard]] static bool offer(const QString& folder, const QString& path);

    /// Whether this window is the one that takes paths.
    [[nodiscard]] bool isListening() const { return m_lock.isLocked(); }

signals:
    void requested(const QString& path);

private:
    QLockFile m_lock;
};

} // namespace yendor::ui
