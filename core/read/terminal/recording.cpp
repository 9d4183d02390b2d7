#include "core/read/terminal/recording.h"

#include "core/common/inputerror.h"

namespace yendor::read {
namespace {

bool supersedes(const ScreenUpdate& next, const ScreenUpdate& tick)
{
    return next.isTick && next.paused == tick.paused && !mayMeetAltar(tick.position, next.position);
}

/// A tick is held, and handed over only if what comes next does not supersede it.
void takeDue(std::optional<ScreenUpdate>& held, std::optional<ScreenUpdate> next, QList<ScreenUpdate>& due)
{
    if (next && held && !supersedes(*next, *held)) {
        due << *std::exchange(held, std::nullopt);
    }
    if (next && next->isTick) {
        held = std::move(next);
    } else if (next) {
        due << *std::move(next);
    }
}

} // namespace

void Recording::feed(QByteArrayView bytes, const Sink& sink)
{
    const QByteArrayView allowed = bytes.first(std::min<qint64>(bytes.size(), mostBytes - m_size));
    m_size += allowed.size();
    m_container.feed(allowed, [&](QByteArrayView output) {
        QList<ScreenUpdate> due;
        m_emulator.feed(output, [&](const TerminalGrid& pass) { takeDue(m_tick, m_watcher.look(pass), due); });
        for (const ScreenUpdate& update : std::as_const(due)) {
            sink(update);
        }
    });
    if (allowed.size() < bytes.size()) {
        throw InputError(tr("The recording is longer than the limit of 1 GB."));
    }
}

QList<ScreenUpdate> Recording::latest() const
{
    std::optional<ScreenUpdate> tick = m_tick;
    QList<ScreenUpdate> due;
    takeDue(tick, ScreenReader(m_watcher).look(m_emulator.grid()), due);
    return tick ? due + QList{*tick} : due;
}

void Recording::settle()
{
    std::ignore = m_watcher.look(m_emulator.grid());
    m_tick.reset();
    m_emulator.dropOpenPass();
}

QString Recording::question() const
{
    ScreenReader watcher = m_watcher;
    std::ignore = watcher.look(m_emulator.grid());
    return watcher.openQuestion(m_emulator.grid());
}

bool Recording::showsGame() const
{
    return m_watcher.hasSeenGame() || Layout::of(m_emulator.grid());
}

} // namespace yendor::read
