#include "core/follow/recording.h"

#include "core/common/inputerror.h"

namespace yendor::follow {

void Recording::feed(QByteArrayView bytes, const Sink& sink)
{
    const QByteArrayView allowed = bytes.first(std::min<qint64>(bytes.size(), mostBytes - m_size));
    m_size += allowed.size();
    m_container.feed(allowed, [&](QByteArrayView output) {
        m_emulator.feed(output, [&](const Picture& pass) {
            if (const std::optional<Sight> sight = m_watcher.look(pass)) {
                sink(*sight);
            }
        });
    });
    if (allowed.size() < bytes.size()) {
        throw InputError(tr("The recording is longer than the limit of 1 GB."));
    }
}

std::optional<Sight> Recording::latest() const
{
    return Watcher(m_watcher).look(m_emulator.picture());
}

void Recording::settle()
{
    std::ignore = m_watcher.look(m_emulator.picture());
    m_emulator.dropOpenPass();
}

QString Recording::question() const
{
    Watcher watcher = m_watcher;
    std::ignore = watcher.look(m_emulator.picture());
    return watcher.openQuestion(m_emulator.picture());
}

bool Recording::showsGame() const
{
    return m_watcher.hasSeenGame() || Layout::of(m_emulator.picture());
}

} // namespace yendor::follow
