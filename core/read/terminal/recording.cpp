#include "core/read/terminal/recording.h"

#include "core/common/inputerror.h"

namespace yendor::read {

void Recording::feed(QByteArrayView bytes, const Sink& sink)
{
    const QByteArrayView allowed = bytes.first(std::min<qint64>(bytes.size(), mostBytes - m_size));
    m_size += allowed.size();
    // Each stage takes a good stretch at a time, which keeps its code in the processor's cache. The stretch is
    // bounded, so that the frames of a long log do not pile up.
    constexpr qsizetype pieceSize = 16384;
    QByteArray output;
    QList<Frame> frames;
    const auto draw = [&] {
        for (qsizetype start = 0; start < output.size(); start += pieceSize) {
            m_emulator.feed(QByteArrayView(output).sliced(start, std::min(pieceSize, output.size() - start)),
                            [&](const TerminalGrid& pass) { m_reader.look(pass, frames); });
            std::ranges::for_each(std::as_const(frames), std::cref(sink));
            frames.clear();
        }
    };
    try {
        m_container.feed(allowed, [&output](QByteArrayView piece) { output.append(piece); });
    } catch (const InputError&) {
        draw();
        throw;
    }
    draw();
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
