#pragma once

#include "core/amulet/kind.h"
#include "core/common/gameversion.h"

/// What shopkeepers ask and offer. Source: shk.c, getprice(), get_cost() and set_cost().
namespace yendor::amulet {

/// The amulets as a shop sees them: all the ordinary ones cost the same.
enum class Ware { Ordinary, Imitation, Yendor, Eye };

constexpr auto enumKeys(Ware)
{
    return std::array{"ordinary", "imitation", "yendor", "eye"};
}

[[nodiscard]] Ware wareOf(Kind kind);
/// The amulet that a ware is, or for the ordinary ones, one that every version has.
[[nodiscard]] Kind exampleOf(Ware ware);

struct Deal {
    Ware ware = Ware::Ordinary;
    int charisma = 12;
    /// A Tourist below level 15, a shirt that shows, or a dunce cap.
    bool sucker = false;
    /// The markup on one unidentified item in four.
    bool surcharge = false;
    bool angry = false;
    /// The lower offer, made one time in four for an unidentified item.
    bool lowball = false;
};

struct PriceStep {
    enum class Reason { Base, Minimum, Surcharge, Sucker, Charisma, Rounding, Artifact, Angry, Resale, Lowball };

    Reason reason = Reason::Base;
    int numerator = 1;
    int denominator = 1;
    /// The price after this step. It has a fraction only ahead of a step of Rounding.
    double price = 0;
};

struct Price {
    int zorkmids = 0;
    QList<PriceStep> steps{};
};

/// Whether fractions are kept until one rounding at the end, as against dropped at each step.
[[nodiscard]] constexpr bool roundsOnce(GameVersion version)
{
    return version == GameVersion::NetHack367 || version == GameVersion::NetHack500;
}

[[nodiscard]] Price buyingPrice(const Deal& deal, GameVersion version);
/// 0 where the shopkeeper has no interest.
[[nodiscard]] Price sellingPrice(const Deal& deal, GameVersion version);

/// Charisma from `least` to `most` multiplies what is asked by a fraction.
struct CharismaBand {
    int least = 0;
    int most = 0;
    int numerator = 1;
    int denominator = 1;
};

inline constexpr std::array charismaBands{
    CharismaBand{3, 5, 2, 1},   CharismaBand{6, 7, 3, 2},   CharismaBand{8, 10, 4, 3},  CharismaBand{11, 15, 1, 1},
    CharismaBand{16, 17, 3, 4}, CharismaBand{18, 18, 2, 3}, CharismaBand{19, 25, 1, 2},
};

} // namespace yendor::amulet
