#pragma once

#include "core/read/terminal/recording.h"

#include <QThreadPool>

#include <deque>
#include <future>

namespace yendor::read {

/// Draws the pieces of a recording in order on another thread, a few ahead of this one, which reads them.
/// What either throws comes out of add() or finish(), after all that was drawn before it has been read, and ends the
/// work.
class Pipeline
{
public:
    using Draw = std::function<void(QByteArrayView, const Recording::Sink&)>;
    using Read = std::function<void(const QList<ScreenUpdate>&)>;

    Pipeline(Draw draw, Read read);

    void add(QByteArrayView piece);
    /// Reads what is left.
    void finish();

private:
    struct Drawn {
        QList<ScreenUpdate> updates{};
        std::exception_ptr error{};
    };

    [[nodiscard]] Drawn draw(QByteArrayView piece);
    void readOldest();

    Draw m_draw;
    Read m_read;
    /// Not QFutures: waiting for one may run it on this thread, out of turn.
    std::deque<std::future<Drawn>> m_ahead;
    std::atomic<bool> m_hasFailed = false;
    /// Last, since its destructor waits for work that uses the rest.
    QThreadPool m_drawer;
};

} // namespace yendor::read
