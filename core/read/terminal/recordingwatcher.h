#pragma once

#include <QFileSystemWatcher>
#include <QFutureWatcher>
#include <QTimer>

namespace yendor::read {

/// Whether `play` is adding to the file, for it holds a lock for as long as it does.
[[nodiscard]] bool hasRecorder(const QString& file);

/// Tells when a recording, or a folder of them, may have changed. It costs nothing in between, unless the files are
/// another machine's: no notice comes of those, so they are polled.
class RecordingWatcher : public QObject
{
    Q_OBJECT

public:
    explicit RecordingWatcher(QString path);

    /// Takes in the files that are there now, and the end of the recorder that `current` has. Call it before looking.
    void renew(const QString& current);

signals:
    void changed();

private:
    QString m_path;
    QFileSystemWatcher m_files;
    QFutureWatcher<void> m_recorder;
    QString m_recorded;
    QTimer m_poll;
};

} // namespace yendor::read
