#pragma once

#include "core/amulet/verdict.h"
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

[[nodiscard]] IdentifyAdvice identifyAdvice(const Focus& focus, const Board& board, const Deductions& deductions);

/// Whether to put it on, and the chief reason.
[[nodiscard]] QString stanceHeadline(const SpecimenVerdict& verdict);
[[nodiscard]] Tone toneOf(Stance stance);
/// The risk of death in a word or a figure, for a list.
[[nodiscard]] Advice riskAdvice(const SpecimenVerdict& verdict);

} // namespace yendor::amulet::words
