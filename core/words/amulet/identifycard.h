#pragma once

#include "core/amulet/testresult.h"
#include "core/words/amulet/focus.h"

/// The short words of the Identify page: a row of its list, the parts of the bar of risk, and the buttons.
namespace yendor::amulet::words {

struct PlaceSummary {
    /// "Oval"
    QString title{};
    /// "Reflection, cursed"
    QString detail{};
    /// "Do not wear"
    QString verdict{};
    Tone tone = Tone::Neutral;
};

/// Every amulet, then each identity that no amulet shows.
[[nodiscard]] QList<Focus> placesOn(const Board& board);
[[nodiscard]] PlaceSummary summaryOf(const Focus& place, const Board& board, const Deductions& deductions);
/// `Oval, called "bad"`
[[nodiscard]] QString lookTitle(const Look& look, const Board& board);

struct RiskPart {
    /// "Strangles and sticks 13%"
    QString label{};
    double chance = 0;
    Tone tone = Tone::Neutral;
};

/// The outcomes of putting it on, from the best to the worst.
[[nodiscard]] QList<RiskPart> riskParts(const Verdict& outcomes);
[[nodiscard]] QString resultName(const TestResult& result);

} // namespace yendor::amulet::words
