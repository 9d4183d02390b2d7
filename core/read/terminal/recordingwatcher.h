#pragma once

#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

namespace yendor::read {

/// Whether `play` is adding to the file, for it holds a lock for as long as it does.
[[nodiscard]] bool hasRecorder(const QString& file);
/// Whether it has no recorder, and nothing has been added for so long that it must not be called live.
[[nodiscard]] bool isAbandoned(const QString& file);

/// Tells when a recording, or a folder of them, may have changed. It costs nothing in between, unless the files are
/// another machine's or this is Windows: notice of those comes late or never, so they are polled.
class RecordingWatcher : public QObject
{
    Q_OBJECT

public:
    explicit RecordingWatcher(QString path);

    /// Starts to watch the files that are there now, and returns them, the newest last. Call it before looking.
    QFileInfoList renew();

signals:
    void changed();

private:
    void awaitRecorder(const QString& file);

    QString m_path;
    QFileSystemWatcher m_files;
    /// The files whose recorder is being waited for.
    QSet<QString> m_recorded;
    QTimer m_poll;
};

} // namespace yendor::read
