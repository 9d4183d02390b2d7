#pragma once

#include "core/amulet/evidence.h"

namespace yendor::amulet {

struct LookOdds {
    Look look{};
    /// The chance of each type. They sum to 1.
    PerKind odds{};
    /// Whether the board has anything on this look. If not, its odds are what the others leave over.
    bool hasClues = false;
};

/// All that follows from a board.
struct Deduction {
    Evidence evidence{};
    /// Clues that cannot all be true, though any fewer of them could. Empty if the board is possible.
    QList<Clue> clash{};
    /// Every appearance of the version, then each label whose appearance is hidden. Empty if there is a clash.
    QList<LookOdds> rows{};

    [[nodiscard]] std::optional<PerKind> oddsOf(const Look& look) const;
};

/// The exact joint odds: each one-to-one assignment of types to appearances is weighed by the product of its clues.
/// A hidden or blank look is taken for an appearance that has no clues of its own. Source: o_init.c, shuffle_all().
[[nodiscard]] Deduction deduce(const Board& board, Ruleset ruleset);
/// Only its Deduction::clash, which takes far less work.
[[nodiscard]] QList<Clue> clashOn(const Board& board, Ruleset ruleset);

} // namespace yendor::amulet
