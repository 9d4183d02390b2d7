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
    /// What it is about: "f - cursed oval amulet".
    QString subject{};
    /// For an appearance with no amulet, the verdict on finding one.
    std::optional<SpecimenVerdict> verdict{};
};

[[nodiscard]] IdentifyAdvice identifyAdvice(const Focus& focus, const Board& board, const Deductions& deductions);

/// Whether to put it on, and the chief reason.
[[nodiscard]] QString stanceHeadline(const SpecimenVerdict& verdict);
[[nodiscard]] Tone toneOf(Stance stance);
/// The verdict in a word or two, for a list, with its reason.
[[nodiscard]] Advice riskAdvice(const SpecimenVerdict& verdict);

} // namespace yendor::amulet::words
