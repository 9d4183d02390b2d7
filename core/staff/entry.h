#pragma once

#include "core/staff/chargeproblem.h"
#include "core/staff/replay.h"

/// The timeline as a player keeps it: "applied on turn 5,190 with 80 energy" is one entry, and up to four actions.
namespace yendor::staff {

/// An apply, a cast or a blow: what a turn and an energy can be given for.
[[nodiscard]] constexpr bool isUse(ActionType type)
{
    return type == ActionType::Apply || type == ActionType::Cast || type == ActionType::Hit;
}

struct Entry {
    Action action{};
    /// The turn on which it was done, and the hero's energy just before, if they are known.
    std::optional<int> turn{};
    std::optional<int> energy{};
};

/// The actions from `first` up to, but not including, `end`.
struct Span {
    qsizetype first = 0;
    qsizetype end = 0;

    friend bool operator==(Span, Span) = default;
};

/// A span for each entry: a use with the turn and energy before it, all that one status told, or any other action.
[[nodiscard]] QList<Span> rowsOf(const QList<Action>& actions);

/// Whether its turns are the game's, and not merely counted from 1.
[[nodiscard]] bool hasGameClock(const Timeline& timeline);

/// The timeline up to the moment of the entry's action, were it put in place of `row` or else added.
/// Throws InputError if its turn is before that of the entry above.
[[nodiscard]] Timeline leadUpTo(const Timeline& timeline, const Entry& entry, std::optional<Span> row = {});
/// A new entry goes at the end, or before a last status of a later turn. Later entries keep their turns.
/// Throws InputError as leadUpTo() does, and at the limit of actions.
void putEntry(Timeline& timeline, const Entry& entry, std::optional<Span> row = {});
/// `rows` come last first. Later entries keep their turns, unless they are simulated.
void removeEntries(Timeline& timeline, const QList<Span>& rows);

/// The timeline whose plan starts from its end: with the charge held there, or with the same staff empty.
[[nodiscard]] Timeline toPlanFrom(Timeline timeline, bool empty);
/// Adds a run of the rule `applyAt` in which energy comes back at its mean rate. It ends at the plan's goal, or before
/// an apply that could overflow. Throws InputError at the limit of actions.
void appendPlan(Timeline& timeline, int applyAt);

} // namespace yendor::staff
