#pragma once

#include <QCoreApplication>
#include <QLockFile>

namespace yendor {

/// One try for a lock that all running copies honour. It takes over a lock whose owner is certainly gone, whatever the
/// lock file says.
class FileLock
{
    Q_DECLARE_TR_FUNCTIONS(FileLock)

public:
    enum class State {
        Held,
        /// A copy that is running on this computer has it.
        Busy,
        /// There is a lock, whose owner may or may not be running.
        Doubtful,
        /// There is no lock, and none can be made, as on a full disk.
        Unavailable,
    };

    explicit FileLock(const QString& path);

    [[nodiscard]] State state() const { return m_state; }
    /// Why it is Doubtful, as a sentence; otherwise empty.
    [[nodiscard]] const QString& doubt() const { return m_doubt; }

private:
    QLockFile m_lock;
    State m_state = State::Held;
    QString m_doubt;
};

} // namespace yendor
