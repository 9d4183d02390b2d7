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

/// In no more turns than this, a prayer cannot have gone unseen.
inline constexpr int harmlessGap = 2;

/// What the player has told us of their hero and god.
struct Ledger {
    Hero hero{};
    Rows rows{};
    /// The game's current turn, where it is later than the last row.
    int now = 1;

    Pack pack{};
    Goal goal = Goal::Gift;

    Trouble trouble = Trouble::None;
    /// What the player remembers. It becomes a row when another is added. Change it through recall().
    std::optional<Since> recalled{};
    /// The turn that this counts back from, once the current turn is a later one.
    std::optional<int> recalledOn{};
    /// The game's first turn was seen, so the starting hero's hidden numbers are no mere defaults.
    bool seenFromStart = false;
    Form form = Form::Ordinary;

    /// The last turn before pastes that do not join. It is taken that nothing happened between them, until the player
    /// vouches for that or a later row makes it moot. Turns that are known to have been missed are a Gap row instead.
    std::optional<int> unjoinedSince{};
    /// The status line has no turn, so `now` is only the least that it can be.
    bool turnHidden = false;
    /// The status line is read, but the messages cannot be found.
    bool messagesHidden = false;

    /// It has no rows, and its hidden numbers are unsaid, or a new game's that the player may never have looked at.
    [[nodiscard]] bool isUntouched() const;
    /// And its timeout is a new game's too.
    [[nodiscard]] bool assumesNoPrayer() const { return isUntouched() && hero.timeout == Hero().timeout; }

    /// It has offerings, prayers or a figure of piety, which mean something only by the rules of its own game.
    [[nodiscard]] bool hasOwnGame() const;
    /// The same, counting only what was typed.
    [[nodiscard]] bool hasTypedGame() const;

    /// The current turn, unless that is only a placeholder.
    [[nodiscard]] std::optional<int> saidTurn() const;
    /// The turn to give a row that is typed now.
    [[nodiscard]] int thisTurn() const { return std::max(now, hero.turn); }
    /// What the player has said of the last roll of the timeout, as of now, unless a later row outdates it.
    [[nodiscard]] std::optional<Since> lastRoll() const;
    /// The row of the last prayer, or of a later gap, in which there may have been another.
    [[nodiscard]] std::optional<Row> lastPrayerOrGap() const;
    /// The last turn before play went unwatched, if nothing since has settled the timeout.
    [[nodiscard]] std::optional<int> unwatchedSince() const;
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
    /// Moves the current turn. The first that is said takes along all that was typed before it.
    void setNow(int turn);
    /// Says when the timeout was last rolled, in place of lastRoll(). With Start, the turns since are worked out.
    void recall(std::optional<Since> since);
    /// Play may go on unwatched from here. Throws InputError past the limit on events.
    void interrupt();
    /// Play is watched on this turn. An interruption is withdrawn if no turns were missed.
    void resume(int turn);
    /// The player vouches that nothing happened since unwatchedSince().
    void closeGap();
    /// Makes a row of what is recalled, so that later turns and rows count from it.
    void settleRecalled();

    friend bool operator==(const Ledger&, const Ledger&) = default;
};

} // namespace yendor::piety
