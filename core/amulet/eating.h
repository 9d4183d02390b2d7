#pragma once

#include "core/amulet/kind.h"
#include "core/common/gameversion.h"

/// Eating amulets as a metallivore. Source: eat.c, eataccessory() and choke().
namespace yendor::amulet {

/// The chance that an eaten amulet takes effect, in every version and for any curse status.
inline constexpr double digestionChance = 1.0 / 5;
/// The chance that choking kills a hero who has to breathe.
inline constexpr double chokingDeathChance = 19.0 / 20;

/// The chances for one amulet.
struct Bite {
    double effect = 0;
    double death = 0;
};

/// `chokeProof` is a hero who need not breathe, or who in 5.0.0 has the hunger property.
[[nodiscard]] Bite biteOf(Kind kind, GameVersion version, bool chokeProof);

struct EatingVerdict {
    enum class Outcome { Nothing, Welcome, Unwelcome, Deadly };

    Kind kind = Kind::Esp;
    int count = 1;
    Outcome outcome = Outcome::Nothing;
    Bite each{};
    /// The chances of each at least once.
    Bite inAll{};
};

[[nodiscard]] EatingVerdict verdictOnEating(Kind kind, int count, GameVersion version, bool chokeProof);

/// The chance that what has chance `each` happens at least once in `count` tries.
[[nodiscard]] double chanceWithin(double each, int count);
/// The fewest tries for chanceWithin() to reach `wanted`, which is below 1. Nothing if `each` is 0.
[[nodiscard]] std::optional<int> triesFor(double each, double wanted);

} // namespace yendor::amulet
