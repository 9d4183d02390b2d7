#pragma once

#include "core/read/terminal/container.h"
#include "core/read/terminal/emulator.h"
#include "core/read/terminal/screenreader.h"

namespace yendor::read {

/// From the bytes of a recording, which may still be growing, to frames. They are the same however the bytes are cut.
class Recording
{
    Q_DECLARE_TR_FUNCTIONS(Recording)

public:
    /// Unpacked.
    static constexpr qint64 mostBytes = qint64{1024} * 1024 * 1024;

    using Sink = std::function<void(const Frame&)>;

    /// Hands over the frames that these bytes settle. Throws InputError at damage or at the limit, once it has handed
    /// over all that came before.
    void feed(QByteArrayView bytes, const Sink& sink);

    /// What the player sees now, where it tells anything more. It is not settled, and feed() will tell of it again: so
    /// give it to a copy of the reader, and throw that away when more bytes come.
    [[nodiscard]] QList<Frame> latest() const;
    /// Takes latest() as told, so that feed() does not tell of it again.
    void settle();

    [[nodiscard]] qint64 size() const { return m_size; }
    [[nodiscard]] bool showsGame() const;

private:
    Container m_container;
    Emulator m_emulator;
    ScreenReader m_reader;
    qint64 m_size = 0;
};

} // namespace yendor::read
