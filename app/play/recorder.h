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
    /// Adds to the file, which only its owner may read, and holds a lock on it while it is being recorded.
    explicit Recorder(const QString& path);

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
    QByteArray m_sizeHint;
};

} // namespace yendor::app
