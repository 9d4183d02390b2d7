#pragma once

#include <QCoreApplication>

#include <memory>

namespace yendor::app {

/// Writes a ttyrec on a thread of its own, so that a slow or full disk never holds up the game. After any failure it
/// stops for good: a recording with a hole in it would be read as the whole truth.
class Recorder
{
    Q_DECLARE_TR_FUNCTIONS(Recorder)

public:
    /// Adds up to `mostBytes` to the file, and holds a lock on it meanwhile. Only its owner may read a new one.
    Recorder(const QByteArray& path, qint64 mostBytes);

    void start();
    void add(QByteArrayView output);
    void noteSize(int rows, int columns);
    /// Waits a little for the disk to catch up.
    void finish();

    /// Why recording stopped; empty if it did not.
    [[nodiscard]] QString problem() const;

private:
    struct Spool;

    std::shared_ptr<Spool> m_spool;
    qint64 m_mostBytes;
    qint64 m_bytes = 0;
    QByteArray m_sizeHint;
};

} // namespace yendor::app
