#include "core/read/terminal/recording.h"

#include "core/common/inputerror.h"

namespace yendor::follow {
namespace {

bool supersedes(const Sight& next, const Sight& tick)
{
    return next.isTick && next.paused == tick.paused && !mayMeetAltar(tick.footing, next.footing);
}

/// A tick is held, and handed over only if what comes next does not supersede it.
void takeDue(std::optional<Sight>& held, std::optional<Sight> next, QList<Sight>& due)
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
        QList<Sight> due;
        m_emulator.feed(output, [&](const Picture& pass) { takeDue(m_tick, m_watcher.look(pass), due); });
        for (const Sight& sight : std::as_const(due)) {
            sink(sight);
        }
    });
    if (allowed.size() < bytes.size()) {
        throw InputError(tr("The recording is longer than the limit of 1 GB."));
    }
}

QList<Sight> Recording::latest() const
{
    std::optional<Sight> tick = m_tick;
    QList<Sight> due;
    takeDue(tick, Watcher(m_watcher).look(m_emulator.picture()), due);
    return tick ? due + QList{*tick} : due;
}

void Recording::settle()
{
    std::ignore = m_watcher.look(m_emulator.picture());
    m_tick.reset();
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
