#pragma once

#include "core/amulet/ruleset.h"
#include "core/common/alignment.h"
#include "core/common/distribution.h"

/// The mysterious force, and the climb out of Gehennom with the Amulet. Source: do.c, goto_level().
/// Levels are numbered from 1, the Valley of the Dead, down to Moloch's Sanctum.
namespace yendor::amulet {

/// The chances of one attempt at the stairs.
struct ForceOdds {
    double up = 1;
    /// Of losing 0 levels, by being moved within the same one, and of losing 1, 2 and 3.
    std::array<double, 4> setback{};
};

[[nodiscard]] constexpr bool hasForce(GameVersion version)
{
    return version != GameVersion::FiqHack;
}

/// Whether a hidden counter, raised by each setback, makes the force rarer.
[[nodiscard]] constexpr bool forceFades(GameVersion version)
{
    return version == GameVersion::NetHack500;
}

/// The most that the counter can be after so many setbacks, which lost so many levels in all. The least is 0.
[[nodiscard]] constexpr int mostFading(int setbacks, int levelsLost)
{
    return setbacks == 0 ? 0 : setbacks + levelsLost;
}

/// The odds on a level where the force acts. `fading` is the counter, where forceFades().
[[nodiscard]] ForceOdds forceOdds(Ruleset ruleset, Alignment alignment, int fading = 0);

/// The most levels that one setback costs.
[[nodiscard]] constexpr int worstSetback(Alignment alignment)
{
    return alignment == Alignment::Lawful ? 3 : alignment == Alignment::Neutral ? 2 : 1;
}

struct LevelSpan {
    int least = 0;
    int most = 0;
};

/// How many levels Gehennom can have.
[[nodiscard]] constexpr LevelSpan gehennomLevels(GameVersion version)
{
    return version == GameVersion::NetHack322 ? LevelSpan{25, 29} : LevelSpan{20, 24};
}

/// The levels on leaving which the force can act: neither the Valley nor the bottom four.
[[nodiscard]] constexpr LevelSpan forceLevels(int levels)
{
    return {2, levels - 4};
}

struct Climb {
    Alignment alignment = Alignment::Lawful;
    int levels = 0;
    /// Where the hero stands, from 1 to `levels`.
    int from = 0;
    int fading = 0;
};

/// The attempts at the stairs until one leaves the Valley. A tail of less than 1e-13 in all is cut off.
[[nodiscard]] Distribution attemptsFor(const Climb& climb, Ruleset ruleset);

struct ClimbVerdict {
    Climb climb{};
    /// With the force at its full strength.
    Distribution attempts{};
    /// The mean if setbacks have weakened the force as far as they can have; empty if they cannot have at all.
    std::optional<double> leastMean{};
    /// The mean by the other setting of the rules switch, where that differs.
    std::optional<double> oppositeMean{};

    [[nodiscard]] bool isCertain() const { return attempts.least() == attempts.most(); }
    /// The attempts within which that share of climbs is done.
    [[nodiscard]] qint64 attemptsAt(double share) const { return attempts.percentile(share).value_or(attempts.most()); }
};

/// Climb::fading is the most that the counter can be.
[[nodiscard]] ClimbVerdict verdictOn(const Climb& climb, Ruleset ruleset);

} // namespace yendor::amulet
