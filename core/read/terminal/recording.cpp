#include "core/read/terminal/recording.h"

#include "core/common/inputerror.h"

namespace yendor::read {

void Recording::feed(QByteArrayView bytes, const Sink& sink)
{
    const QByteArrayView allowed = bytes.first(std::min<qint64>(bytes.size(), mostBytes - m_size));
    m_size += allowed.size();
    QList<Frame> frames;
    const Emulator::Sink look = [&](const TerminalGrid& pass) { m_reader.look(pass, frames); };
    m_container.feed(allowed, [&](QByteArrayView output) {
        // In pieces, so that the frames of a long log do not pile up.
        constexpr qsizetype pieceSize = 4096;
        for (; !output.isEmpty(); output = output.sliced(std::min(pieceSize, output.size()))) {
            m_emulator.feed(output.first(std::min(pieceSize, output.size())), look);
            std::ranges::for_each(std::as_const(frames), std::cref(sink));
            frames.clear();
        }
    });
    if (allowed.size() < bytes.size()) {
        throw InputError(tr("The recording is longer than the limit of 1 GB."));
    }
}

QList<Frame> Recording::latest() const
{
    ScreenReader reader = m_reader;
    return reader.lookWhileWaiting(m_emulator.grid());
}

void Recording::settle()
{
    std::ignore = m_reader.lookWhileWaiting(m_emulator.grid());
    m_emulator.dropOpenPass();
}

bool Recording::showsGame() const
{
    ScreenReader reader = m_reader;
    std::ignore = reader.lookWhileWaiting(m_emulator.grid());
    return reader.hasSeenGame();
}

} // namespace yendor::read
