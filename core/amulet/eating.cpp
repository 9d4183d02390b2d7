#include "core/amulet/eating.h"

#include "core/amulet/catalogue.h"

#include <cmath>

namespace yendor::amulet {

Bite biteOf(Kind kind, GameVersion version, bool chokeProof)
{
    return {
        .effect = factsOf(kind, {version}).edible ? digestionChance : 0,
        .death = kind == Kind::Strangulation && !chokeProof ? digestionChance * chokingDeathChance : 0,
    };
}

EatingVerdict verdictOnEating(Kind kind, int count, GameVersion version, bool chokeProof)
{
    using enum EatingVerdict::Outcome;
    const Bite each = biteOf(kind, version, chokeProof);
    EatingVerdict verdict{
        kind, count, Nothing, each, {chanceWithin(each.effect, count), chanceWithin(each.death, count)}};
    if (each.death > 0) {
        verdict.outcome = Deadly;
    } else if (each.effect > 0) {
        verdict.outcome = isUsuallyCursed(kind) || kind == Kind::Unchanging ? Unwelcome : Welcome;
    }
    return verdict;
}

double chanceWithin(double each, int count)
{
    return 1 - std::pow(1 - each, count);
}

std::optional<int> triesFor(double each, double wanted)
{
    if (each <= 0) {
        return std::nullopt;
    }
    constexpr double roundingError = 1e-12;
    return static_cast<int>(std::ceil(std::log1p(-wanted) / std::log1p(-each) - roundingError));
}

} // namespace yendor::amulet
