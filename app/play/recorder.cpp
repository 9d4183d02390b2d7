#include "app/play/recorder.h"

#include <QtEndian>

#include <cerrno>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace yendor::app {

struct Recorder::Spool {
    int file = -1;
    std::mutex mutex;
    std::condition_variable changed;
    QByteArray waiting;
    QString problem;
    bool finishing = false;
    bool writing = false;

    /// Returns why it failed, having taken back any part that was written.
    [[nodiscard]] QString writeWhole(QByteArrayView records) const
    {
        const off_t sizeBefore = lseek(file, 0, SEEK_END);
        while (!records.isEmpty()) {
            const ssize_t size = write(file, records.data(), static_cast<size_t>(records.size()));
            if (size < 0) {
                const QString reason = qt_error_string(errno);
                std::ignore = ftruncate(file, sizeBefore);
                return reason;
            }
            records = records.sliced(size);
        }
        return {};
    }

    void drain()
    {
        std::unique_lock lock(mutex);
        while (problem.isEmpty() && !(finishing && waiting.isEmpty())) {
            changed.wait(lock, [this] { return finishing || !waiting.isEmpty(); });
            const QByteArray records = std::exchange(waiting, {});
            lock.unlock();
            const QString reason = writeWhole(records);
            lock.lock();
            if (problem.isEmpty()) {
                problem = reason;
            }
        }
        flock(file, LOCK_UN);
        writing = false;
        changed.notify_all();
    }
};

Recorder::Recorder(const QByteArray& path, qint64 mostBytes)
    : m_spool(std::make_shared<Spool>()), m_mostBytes(mostBytes)
{
    constexpr mode_t ownerOnly = S_IRUSR | S_IWUSR;
    // Not blocking, or a pipe with no reader would keep the game from starting.
    const int file =
        open(path.constData(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | O_NOCTTY | O_NONBLOCK, ownerOnly);
    if (file < 0) {
        m_spool->problem = qt_error_string(errno);
        return;
    }
    m_spool->file = file;
    fcntl(file, F_SETFL, O_APPEND);
    if (struct stat facts = {}; fstat(file, &facts) == 0 && S_ISREG(facts.st_mode)) {
        if (flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
            m_spool->problem = tr("Another game is being recorded there");
        }
    }
}

void Recorder::start()
{
    const std::scoped_lock lock(m_spool->mutex);
    try {
        std::thread([spool = m_spool] { spool->drain(); }).detach();
        m_spool->writing = true;
    } catch (const std::system_error& error) {
        m_spool->problem = QString::fromLocal8Bit(error.what());
    }
}

void Recorder::add(QByteArrayView output)
{
    using namespace std::chrono;
    constexpr qsizetype mostWaiting = qsizetype{16} * 1024 * 1024;
    constexpr qint64 headerSize = 12;
    constexpr qint64 perSecond = 1'000'000;
    const qint64 now = duration_cast<microseconds>(system_clock::now().time_since_epoch()).count();

    const std::scoped_lock lock(m_spool->mutex);
    if (m_spool->problem.isEmpty() && m_spool->waiting.size() > mostWaiting) {
        m_spool->problem = tr("The disk could not keep up");
    }
    m_bytes += headerSize + output.size();
    if (m_bytes > m_mostBytes && !std::exchange(m_spool->finishing, true)) {
        m_spool->changed.notify_all();
    }
    if (m_spool->finishing || !m_spool->problem.isEmpty()) {
        return;
    }
    for (const qint64 field : {now / perSecond, now % perSecond, qint64{output.size()}}) {
        const auto bytes = qToLittleEndian(static_cast<quint32>(field));
        m_spool->waiting.append(reinterpret_cast<const char*>(&bytes), sizeof bytes);
    }
    m_spool->waiting.append(output);
    m_spool->changed.notify_all();
}

void Recorder::noteSize(int rows, int columns)
{
    const QByteArray hint = "\x1b[8;" + QByteArray::number(rows) + ';' + QByteArray::number(columns) + 't';
    if (rows > 0 && columns > 0 && std::exchange(m_sizeHint, hint) != hint) {
        add(hint);
    }
}

void Recorder::finish()
{
    std::unique_lock lock(m_spool->mutex);
    m_spool->finishing = true;
    m_spool->changed.notify_all();
    if (!m_spool->changed.wait_for(lock, std::chrono::seconds(3), [this] { return !m_spool->writing; })) {
        m_spool->problem = tr("The disk could not keep up");
    }
}

QString Recorder::problem() const
{
    const std::scoped_lock lock(m_spool->mutex);
    return m_spool->problem.isEmpty() && m_bytes > m_mostBytes
               ? tr("It reached the limit of %1 MB").arg(m_mostBytes >> 20)
               : m_spool->problem;
}

} // namespace yendor::app
