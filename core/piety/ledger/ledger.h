#pragma once

#include "core/piety/ledger/hero.h"
#include "core/piety/ledger/pack.h"
#include "core/piety/model/event.h"

namespace yendor::piety {

enum class Goal { Gift, Crown, Prayer };

constexpr auto enumKeys(Goal)
{
    return std::array{"gift", "crown", "prayer"};
}

/// What the player has told us of their hero and god.
struct Ledger {
    Hero hero{};
    QList<Row> rows{};
    /// The game's current turn, where it is later than the last row.
    int now = 1;

    Pack pack{};
    Goal goal = Goal::Gift;

    Trouble trouble = Trouble::None;
    /// What the player remembers, as of the current turn. It becomes a row when the game moves on.
    std::optional<Since> recalled{};
    /// The game's first turn was seen, so the starting hero's hidden numbers are no mere defaults.
    bool seenFromStart = false;
    /// The hero is now in the form of one of the undead.
    bool undead = false;

    /// It has no rows, and the hidden numbers of a new game: the player may never have looked at them.
    [[nodiscard]] bool isUntouched() const;
    /// And its timeout is a new game's too.
    [[nodiscard]] bool assumesNoPrayer() const { return isUntouched() && hero.timeout == Hero().timeout; }

    /// The level that was last given outright, if any was.
    [[nodiscard]] std::optional<int> statedLevel() const;

    /// Adds a last row, and takes what it offers out of the pack. Throws InputError past the limit on events.
    void append(const Row& row);
    /// Adds an event of the past. Throws InputError past the limit on events.
    void insert(qsizetype index, const Row& row);
    /// Gives the hero a level from this turn on, leaving the past as it was.
    void setLevel(int level, int turn);
    /// The same for the place, from a row whose event is a Move.
    void setPlace(const Row& move);
    /// Changes the game, and reads the rows' messages afresh as that game's.
    void setVersions(GameVersions versions);
    /// Moves the current turn.
    void setNow(int turn);
    /// Makes a row of what is recalled, so that later turns and rows count from it.
    void settleRecalled();
    /// Swaps two events, and leaves the turns where they are so that time still runs forwards.
    void swapRows(qsizetype a, qsizetype b);

    friend bool operator==(const Ledger&, const Ledger&) = default;
};

} // namespace yendor::piety
