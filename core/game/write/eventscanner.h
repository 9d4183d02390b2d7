#pragma once

#include "core/game/write/readerstate.h"
#include "core/game/write/rowmerge.h"
#include "core/game/write/view.h"

namespace yendor::read {

struct Events {
    QList<FoundRow> rows{};
    /// The last of the new sentences to prove an altar underfoot.
    std::optional<qsizetype> altarProof{};
    /// The wish with which the last screen ended was for nothing.
    bool withdrawsWish = false;
    QSet<qsizetype> usedLines{};
};

/// The events that a screen's messages tell of. What is new among them moves the memory's belongings.
[[nodiscard]] Events scanEvents(const View& view, ReaderState& memory);

/// Whether any offering or prayer may bring this sentence.
[[nodiscard]] bool isRitual(const QList<Sentence>& sentences, qsizetype index);

} // namespace yendor::read
