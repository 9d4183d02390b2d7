#pragma once

#include "core/game/write/readerstate.h"
#include "core/game/write/view.h"

#include <algorithm>

namespace yendor::read {

/// Up to `count` sentences before one of the view's. For a new one, they may reach back into earlier frames.
[[nodiscard]] inline QList<Sentence> sentencesBefore(const ReaderState& state, const View& view, qsizetype index,
                                                     qsizetype count)
{
    const bool isNew = index >= view.overlap.fresh;
    const qsizetype first = std::max(index - count, isNew ? view.overlap.fresh : 0);
    const qsizetype earlier = isNew ? std::min(state.heard.size(), count - (index - first)) : 0;
    return state.heard.last(earlier) + view.sentences.sliced(first, index - first);
}

} // namespace yendor::read
