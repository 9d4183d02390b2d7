#include "core/read/terminal/pipeline.h"

namespace yendor::read {

Pipeline::Pipeline(Draw draw, Read read)
    : m_draw(std::move(draw)), m_read(std::move(read))
{
    m_drawer.setMaxThreadCount(1);
}

void Pipeline::add(QByteArrayView piece)
{
    constexpr std::size_t mostAhead = 8;
    const auto task =
        std::make_shared<std::packaged_task<Drawn()>>([this, bytes = piece.toByteArray()] { return draw(bytes); });
    m_ahead.push_back(task->get_future());
    if (m_ahead.size() == 1) { // a live game's news is one piece, which needs no thread
        (*task)();
    } else {
        m_drawer.start([task] { (*task)(); });
    }
    if (m_ahead.size() > mostAhead) {
        readOldest();
    }
}

void Pipeline::finish()
{
    while (!m_ahead.empty()) {
        readOldest();
    }
}

Pipeline::Drawn Pipeline::draw(QByteArrayView piece)
{
    Drawn drawn;
    try {
        if (!m_hasFailed) {
            m_draw(piece, [&](const ScreenUpdate& update) { drawn.updates << update; });
        }
    } catch (...) {
        drawn.error = std::current_exception();
        m_hasFailed = true;
    }
    return drawn;
}

void Pipeline::readOldest()
{
    Drawn drawn = m_ahead.front().get();
    m_ahead.pop_front();
    try {
        m_read(drawn.updates);
        if (drawn.error) {
            std::rethrow_exception(drawn.error);
        }
    } catch (...) {
        m_hasFailed = true;
        m_ahead.clear();
        throw;
    }
    if (!m_ahead.empty()) { // the drawer frees them, and next, or the threads would wait on each other's heap
        m_drawer.start([spent = std::move(drawn.updates)] {}, 1);
    }
}

} // namespace yendor::read
