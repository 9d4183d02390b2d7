#pragma once

#include "core/common/enumkeys.h"

namespace yendor::amulet {

/// Every amulet of any version. The ordinary ones, whose appearances are shuffled, come first.
enum class Kind {
    Change,
    Esp,
    Flying,
    Guarding,
    LifeSaving,
    MagicalBreathing,
    Reflection,
    RestfulSleep,
    Strangulation,
    Unchanging,
    VersusPoison,
    Imitation,
    Yendor,
    Eye,
};

/// The keys are the names that the game shows.
constexpr auto enumKeys(Kind)
{
    return std::array{"amulet of change",        "amulet of ESP",
                      "amulet of flying",        "amulet of guarding",
                      "amulet of life saving",   "amulet of magical breathing",
                      "amulet of reflection",    "amulet of restful sleep",
                      "amulet of strangulation", "amulet of unchanging",
                      "amulet versus poison",    "cheap plastic imitation of the Amulet of Yendor",
                      "Amulet of Yendor",        "The Eye of the Aethiopica"};
}

[[nodiscard]] constexpr bool isOrdinary(Kind kind)
{
    return kind < Kind::Imitation;
}

enum class Appearance {
    Circular,
    Concave,
    Cubical,
    Hexagonal,
    Octagonal,
    Oval,
    Perforated,
    Pyramidal,
    Spherical,
    Square,
    Triangular,
};

constexpr auto enumKeys(Appearance)
{
    return std::array{"circular",   "concave",   "cubical",   "hexagonal", "octagonal", "oval",
                      "perforated", "pyramidal", "spherical", "square",    "triangular"};
}

/// What is known of an amulet's curse status. Noncursed is uncursed or blessed.
enum class Buc { Unknown, Cursed, Noncursed, Uncursed, Blessed };

constexpr auto enumKeys(Buc)
{
    return std::array{"unknown", "cursed", "noncursed", "uncursed", "blessed"};
}

} // namespace yendor::amulet
