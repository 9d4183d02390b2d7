#pragma once

#include "core/read/frame/frame.h"

#include <functional>

/// Old messages stay on screen, and histories repeat them. This tells which of a screen's sentences are news.
namespace yendor::read {

/// Indices into a screen's sentences, in rising order.
struct Overlap {
    /// From here they were heard before. Any earlier ones are older still, and may or may not have been.
    qsizetype start = 0;
    /// From here the same words may have been said again.
    qsizetype doubtful = 0;
    /// From here they are new.
    qsizetype fresh = 0;
    /// The screen carries on from the last sentence heard, with nothing missed between.
    bool joins = false;
    /// Some of those that were heard before were cut short.
    bool hadCuts = false;
};

/// What a paste is set against.
struct ReadSoFar {
    /// It ends with the last sentence read.
    QList<Sentence> heard{};
    /// The latest turn on which the last action that was read can have ended.
    std::optional<int> turn{};
    /// The turn of the last thing that was read or typed.
    std::optional<int> lastEvent{};
    /// The game was waiting at the screen's question, or at one that is of no interest.
    bool wasAsking = false;
};

/// `isRitual` tells a sentence that every offering or prayer may bring, and that so does nothing to tell two of them
/// apart.
[[nodiscard]] Overlap overlapOf(const Frame& screen, const ReadSoFar& before,
                                const std::function<bool(qsizetype)>& isRitual);

/// Whether the sentences end somewhere within `heard`, as those of an older screen do.
[[nodiscard]] bool endsWithin(const QList<Sentence>& heard, const QList<Sentence>& sentences);

/// Whether the shorter of the two is the start of the other.
[[nodiscard]] bool startAlike(const QList<Sentence>& a, const QList<Sentence>& b);

/// Gives each sentence with no stamp from `first` on the turns between which it must lie, all being within `span`.
void dateSentences(QList<Sentence>& sentences, qsizetype first, Range span);

/// Adds a screen's news to `heard`, and forgets the oldest.
void remember(QList<Sentence>& heard, const QList<Sentence>& sentences, const Overlap& overlap);

inline constexpr qsizetype mostRemembered = 100;

} // namespace yendor::read
