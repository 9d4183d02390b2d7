#include "core/amulet/eating.h"

#include "core/amulet/catalogue.h"

#include <cmath>

namespace yendor::amulet {

Bite biteOf(Kind kind, Version version, bool chokeProof)
{
    return {
        .effect = factsOf(kind, {version}).edible ? digestionChance : 0,
        .death = kind == Kind::Strangulation && !chokeProof ? digestionChance * chokingDeathChance : 0,
    };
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
