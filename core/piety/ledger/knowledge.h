#pragma once

#include "core/piety/model/state.h"

#include <functional>
#include <vector>

namespace yendor::piety {

/// A state that the game may be in, and the chance that it is.
struct World {
    State state;
    Chance weight = Chance::exactly(1);

    friend bool operator==(const World&, const World&) = default;
};

/// What is known of a game: a short list of states, one of which holds the truth.
class Knowledge
{
public:
    explicit Knowledge(const State& state = {})
        : m_worlds{{state}}
    {
    }
    /// Rescales the weights, and joins similar worlds until the list is short. There must be at least one.
    explicit Knowledge(std::vector<World> worlds);

    [[nodiscard]] const std::vector<World>& worlds() const { return m_worlds; }

    /// One state whose ranges hold all the worlds, in the setting of the likeliest.
    [[nodiscard]] State summary() const;
    /// Where the hero stands, with the doubt marked if they may be on an altar or off it.
    [[nodiscard]] Place place() const;
    /// The chance of something, given its chance in each world.
    [[nodiscard]] Chance chance(const std::function<Chance(const State&)>& within) const;
    /// The same, from a list in the order of worlds().
    [[nodiscard]] Chance chance(const std::vector<Chance>& within) const;

    /// The same worlds, each changed in the same way.
    [[nodiscard]] Knowledge changed(const std::function<void(State&)>& change) const;

    friend bool operator==(const Knowledge&, const Knowledge&) = default;

private:
    using Likeness = bool (*)(const State&, const State&);

    [[nodiscard]] bool hasOdds() const;
    template <Likeness alike>
    void join();

    std::vector<World> m_worlds;
};

} // namespace yendor::piety
