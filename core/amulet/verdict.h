#pragma once

#include "core/amulet/advice.h"
#include "core/amulet/deduction.h"

/// All that a player is told of the amulets on their board, as values.
namespace yendor::amulet {

/// What follows from a board under both settings of the rules switch.
struct Deductions {
    Ruleset ruleset{};
    Deduction chosen{};
    /// Empty where the switch changes nothing.
    std::optional<Deduction> opposite{};

    [[nodiscard]] const Deduction& byGame() const { return opposite && ruleset.followsSpoiler() ? *opposite : chosen; }
};

[[nodiscard]] Deductions deduceBothWays(const Board& board, Ruleset ruleset);

/// The one thing to know about wearing an amulet.
enum class Stance {
    Safe,
    MayChangeGender,
    MayNap,
    LikelyNaps,
    NothingGood,
    /// It may strangle, but comes off.
    MayChoke,
    MayStick,
    /// It may strangle and not come off.
    MayKill,
    Strangles,
    Worn,
    WornAndMayStick,
    WornAndStuck,
    Destroyed,
};

/// Dare I put this one on? What bears on safety is by the game's rules, whichever are chosen.
struct SpecimenVerdict {
    Specimen specimen{};
    Stance stance = Stance::MayKill;
    Verdict outcomes{};
    /// The most telling first.
    QList<TestValue> tests{};
    /// The uncertainty that they work on.
    double bits = 0;

    /// By the chosen rules.
    PerKind odds{};
    /// By the spoiler's rules, if it covers the version and the board is possible by it.
    std::optional<Verdict> bySpoiler{};
};

/// Nothing if the board clashes, or the version has no such amulet.
[[nodiscard]] std::optional<SpecimenVerdict> verdictOn(qsizetype amulet, const Board& board,
                                                       const Deductions& deductions);

/// Whether the amulet is one of a set of entries that cannot all be true. Give `identity` for a type with no amulet.
[[nodiscard]] bool clashes(const Look& look, std::optional<qsizetype> amulet, std::optional<qsizetype> identity,
                           const Deduction& deduction);

/// Whether the board shows a worn amulet to be of strangulation.
[[nodiscard]] bool wearsStrangler(const Board& board);

} // namespace yendor::amulet
