#pragma once

#include "core/amulet/deduction.h"
#include "core/words/amulet/focus.h"

namespace yendor::amulet::words {

/// What the Identify page says of one place on the board.
struct IdentifyAdvice {
    Tone tone = Tone::Neutral;
    QString headline{};
    QStringList details{};
    /// The test to make next, and how. Empty if there is nothing to say.
    QString test{};
    QString method{};
    QStringList working{};
};

/// `deduction` is that of `board` under `ruleset`.
[[nodiscard]] IdentifyAdvice identifyAdvice(const Focus& focus, const Board& board, const Deduction& deduction,
                                            Ruleset ruleset);

/// Whether the amulet names something that the version lacks, and so counts for nothing.
[[nodiscard]] bool isSetAside(qsizetype amulet, const Deduction& deduction);

} // namespace yendor::amulet::words
