#pragma once

#include "core/game/review.h"
#include "core/words/advice.h"

namespace yendor::words {

/// A moment of the review, as a row of its table.
struct MomentWords {
    /// "4,610–5,650"; empty if it is not known.
    QString turns{};
    /// "Prayed at 4 hit points"
    QString deed{};
    /// "99% safe"
    QString odds{};
    Tone oddsTone = Tone::Neutral;
    /// "Answered"
    QString outcome{};
};

/// A labelled dot on the chart of prayer.
struct ReviewMark {
    qint64 turn = 0;
    double chance = 0;
    QString label{};
    Tone tone = Tone::Neutral;
};

/// The one sentence that leads the review, and its reasons.
[[nodiscard]] Advice reviewLead(const Review& review, const Game& game);
/// The titles of the table's columns, in the order of MomentWords.
[[nodiscard]] QStringList momentTitles();
[[nodiscard]] MomentWords momentWords(const ReviewMoment& moment, const Review& review, const Game& game);
/// The end, the gifts and the prayers, in that order.
[[nodiscard]] QList<ReviewMark> reviewMarks(const Review& review, const Game& game);

} // namespace yendor::words
