#pragma once

#include "core/piety/ledger/odds.h"
#include "core/piety/rules/outcomes.h"

#include <functional>
#include <vector>

namespace yendor::piety {

/// A state that the game may be in.
struct World {
    State state;

    friend bool operator==(const World&, const World&) = default;
};

/// What is known of a game: a short list of states, one of which holds the truth, and the odds between them.
class Knowledge
{
public:
    explicit Knowledge(const State& state = {})
        : m_worlds{{state}}
    {
    }
    /// With no odds between them. There must be at least one.
    explicit Knowledge(std::vector<World> worlds);

    [[nodiscard]] const std::vector<World>& worlds() const { return m_worlds; }
    /// The estimates that have gone into the odds.
    [[nodiscard]] Estimates estimates() const { return m_estimates; }

    /// One state whose ranges hold all the worlds, in the setting of the likeliest.
    [[nodiscard]] State summary() const;
    /// Where the hero stands, with the doubt marked if they may be on an altar or off it.
    [[nodiscard]] Place place() const;
    /// The chance of something, given its chance in each world.
    [[nodiscard]] Chance chance(const std::function<Chance(const State&)>& within) const;
    /// The same, from a list in the order of worlds().
    [[nodiscard]] Chance chance(const std::vector<Chance>& within) const { return m_odds.chance(within); }

    /// The same worlds, each changed in the same way.
    [[nodiscard]] Knowledge changed(const std::function<void(State&)>& change) const;

    friend bool operator==(const Knowledge&, const Knowledge&) = default;

private:
    friend class Transition;

    /// Joins similar worlds until the list is short, the least likely first.
    void simplify();
    /// Joins each world to the first for which `alike` holds of their two indices.
    template <typename Alike>
    void join(Alike alike);

    std::vector<World> m_worlds;
    Odds m_odds{0, 1};
    Estimates m_estimates;
};

/// Gathers what an event makes of each world, and weighs the results by the messages that were seen.
class Transition
{
public:
    /// `before` must outlive it.
    explicit Transition(const Knowledge& before)
        : m_before(&before), m_ways(before.worlds().size())
    {
    }

    /// Takes all the outcomes of one event from a world, and keeps those that fit. There are no odds between two calls
    /// for the same world.
    void add(std::size_t world, std::span<const Outcome> outcomes);

    /// Some outcome must have fitted.
    [[nodiscard]] Knowledge result() &&;

private:
    Odds keepFitting(std::span<const Outcome> branch, qsizetype depth);

    const Knowledge* m_before;
    std::vector<World> m_worlds;
    /// For each world before, the odds of those after.
    std::vector<Odds> m_ways;
    Estimates m_estimates;
};

} // namespace yendor::piety
