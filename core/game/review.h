#pragma once

#include "core/game/game.h"
#include "core/piety/ledger/ledgerlines.h"
#include "core/piety/ledger/tracker.h"

namespace yendor {

/// What was known of the hero on one turn.
struct ReviewPoint {
    qint64 turn = 0;
    piety::Chance safe{};
    /// Piety in a game that has it, and otherwise luck.
    Range standing{};
};

/// A moment that mattered.
struct ReviewMoment {
    enum class Kind { Prayer, Offerings, AmuletWorn, AmuletUntried, Trouble, Death };

    Kind kind = Kind::Prayer;
    /// The first and the last, if they are known.
    std::optional<Range> turns{};
    /// What was known then. For offerings, the chance is that of a gift for the last of them.
    JournalEntry then{};
    /// For a prayer or offerings: the rows of the ledger.
    piety::LedgerLine line{};
    /// For offerings on another god's altar, the chance is that of winning the altar.
    bool forAltar = false;
    /// For an amulet: its type, once the game has shown it.
    std::optional<amulet::Kind> provedToBe{};
};

/// A game looked back on. Each chance rests only on what had been seen by its turn.
struct Review {
    /// Empty if the game shows no turns, or its gods are not covered.
    QList<ReviewPoint> points{};
    bool hasPiety = false;
    /// Oldest first.
    QList<ReviewMoment> moments{};
    /// One for each row of the ledger.
    QList<piety::RowResult> results{};
};

[[nodiscard]] Review reviewOf(const Game& game);

} // namespace yendor
