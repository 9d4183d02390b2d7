#pragma once

#include "core/piety/model/event.h"

namespace yendor::piety {

/// The last event that set the prayer timeout, and the turns since.
struct Since {
    TimeoutCause occasion = TimeoutCause::Prayer;
    int turns = 0;
    friend bool operator==(Since, Since) = default;
};

/// What the player can say of the timeout: nothing, the number, or when it was rolled.
using StartingTimeout = std::variant<std::monostate, int, Since>;

/// The hero at the start of the ledger. Later changes are rows, so they never rewrite the past.
struct Hero {
    Role role = Role::Valkyrie;
    /// Whose gods a Priest has. Other roles have their own.
    Role priestPantheon = Role::Valkyrie;
    Race race = Race::Human;
    Alignment alignment = Alignment::Lawful;
    int level = 1;
    int turn = 1;
    Range piety = Range::exactly(0);
    /// Nothing if it is not known.
    std::optional<int> luck = 0;
    std::optional<int> record = 10;
    StartingTimeout timeout = static_cast<int>(Timeout::atStart);
    int gifts = 0;
    LuckItem luckItem = LuckItem::None;
    int restingLuck = 0;
    bool crowned = false;
    bool demigod = false;
    bool gloves = false;
    Place place{};
    /// The fields that are only placeholders. With Date, `luck` may be out by 1 either way.
    Unknowns unknown{};

    /// The game: FIQHack, or the versions of NetHack that it may be. Never empty.
    GameVersions versions{GameVersion::FiqHack};
    /// NetHack only. Nothing if it is not known.
    std::optional<int> anger = 0;
    /// Artifacts known to have been made, besides the gifts.
    int otherArtifacts = 0;
    std::optional<Alignment> convertedFrom{};

    [[nodiscard]] GameVersion version() const { return usualOf(versions); }
    [[nodiscard]] bool playsNetHack() const { return isNetHack(version()); }
    [[nodiscard]] Role pantheon() const { return role == Role::Priest ? priestPantheon : role; }
    [[nodiscard]] God god() const { return {pantheon(), alignment}; }
    [[nodiscard]] State state() const;
    /// Gives a state the timeout of this hero. It depends on the state's crown.
    void setTimeoutOf(State& state) const;

    /// These take along what followed from the old value: a new hero's record, an altar that was the hero's own.
    void setRole(Role newRole);
    void setAlignment(Alignment newAlignment);
    void setVersions(GameVersions newVersions);

    /// Piety or anger, luck and record become unknown.
    void forgetStanding();

    /// The game was under way when it was first seen, so all that a new game starts with becomes unknown.
    void joinMidGame();
    /// The game's first turn was seen. Only the date is left to learn.
    void startGame();

    friend bool operator==(const Hero&, const Hero&) = default;
};

enum class Goal { Gift, Crown, Prayer };

constexpr auto enumKeys(Goal)
{
    return std::array{"gift", "crown", "prayer"};
}

/// The same thing, whatever the age or condition of a corpse.
[[nodiscard]] bool isSameKind(const Offering& a, const Offering& b);

/// A stack of food or corpses that the hero has.
struct Stock {
    Offering offering{};
    int count = 1;
    /// How many of them are not to be offered.
    int keep = 0;
    /// The turn on which a corpse had the age given.
    int asOf = 1;

    /// The offering with the age that it has on a later turn.
    [[nodiscard]] Offering on(qint64 turn) const;

    friend bool operator==(const Stock&, const Stock&) = default;
};

struct Pack {
    QList<Stock> items{};
    int gold = 0;
    int goldToKeep = 0;

    [[nodiscard]] qsizetype itemCount() const;
    /// Joins a stack of the same thing if there is one, and gives its index. Throws InputError past the limit on items.
    qsizetype add(const Stock& stock);
    /// Throws InputError past the limit on items.
    void replace(qsizetype index, Stock stock);
    /// Marks as kept what a hero should not be told to give up: lizards, lichens and two rations' worth of food.
    /// Stacks of a kind that `before` has keep the marks that they had there.
    void keepProvisions(const Pack& before);
    /// Replaces the stacks with those seen on a turn. What is kept stays so, and a corpse is no younger than it was.
    void restock(const QList<Stock>& seen, int turn);
    /// Takes out what was offered on a turn, if the pack has it.
    void remove(const Offering& offering, qint64 turn);

    friend bool operator==(const Pack&, const Pack&) = default;
};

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
