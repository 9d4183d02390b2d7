#pragma once

#include "core/common/range.h"
#include "core/common/rules.h"
#include "core/piety/model/gods.h"

#include <variant>

namespace yendor::piety {

struct Species {
    QString name;
    QString femaleName;
    int difficulty = 0;
    int corpseWeight = 0;
    /// Whether killing something can leave a corpse of this name.
    bool leavesOwnCorpse = false;
    /// The player race that counts it as its own.
    std::optional<Race> race;
    std::optional<Alignment> unicorn;
    bool undead = false;
    bool rider = false;
    bool petrifies = false;
    bool neverStale = false;
};

struct FoodKind {
    QString name;
    int nutrition = 0;
    int weight = 0;
    int value = 0;
};

[[nodiscard]] const QList<Species>& allSpecies();
[[nodiscard]] const QList<FoodKind>& allFoods();
/// By name in any letter case; null if there is none.
[[nodiscard]] const FoodKind* findFood(const QString& name);

/// The greatest age at which a corpse keeps its value.
inline constexpr int freshTurns = 50;

/// What was offered is not known, as in a message history.
struct Something {
    friend bool operator==(Something, Something) = default;
};

struct Gold {
    /// Nothing stands for an unknown amount of 2 or more.
    std::optional<int> amount{};
    friend bool operator==(Gold, Gold) = default;
};

struct Food {
    const FoodKind* kind = nullptr;
    friend bool operator==(Food, Food) = default;
};

struct Corpse {
    const Species* species = nullptr;
    /// Nothing stands for an unknown age at which the corpse is still accepted.
    std::optional<int> age = 0;
    bool pet = false;
    bool partlyEaten = false;
    /// It goes by the species' female name.
    bool female = false;
    /// Of a partly eaten one, if it is known. Only NetHack's rules use it.
    std::optional<int> nutritionLeft{};

    [[nodiscard]] const QString& name() const { return female ? species->femaleName : species->name; }
    friend bool operator==(const Corpse&, const Corpse&) = default;
};

/// A fresh corpse, by either of its species' names in any letter case, if any of these games has it.
[[nodiscard]] std::optional<Corpse> corpseNamed(const QString& name, GameVersions versions);

struct FakeAmulet {
    bool known = false;
    friend bool operator==(FakeAmulet, FakeAmulet) = default;
};

struct RealAmulet {
    friend bool operator==(RealAmulet, RealAmulet) = default;
};

using Offering = std::variant<Something, Gold, Food, Corpse, FakeAmulet, RealAmulet>;

/// Which of the game's special cases an offering falls under.
enum class OfferingKind {
    Ordinary,
    Worthless,
    Rider,
    RealAmulet,
    UnknownFake,
    KnownFake,
    OneCoin,
    OwnRace,
    Pet,
    Unicorn
};

struct Appraisal {
    OfferingKind nature = OfferingKind::Ordinary;
    /// Negative for an insult. The altar can still change a unicorn's.
    Range value = Range::atLeast(1);
    std::optional<Alignment> unicorn{};
    bool petrifies = false;

    /// The value, if it is known and the altar of this alignment takes the offering for what it is worth.
    [[nodiscard]] std::optional<qint64> welcomeValue(Alignment altar) const
    {
        const bool welcome = nature == OfferingKind::Ordinary || (nature == OfferingKind::Unicorn && unicorn != altar);
        return welcome && value.isExact() ? std::optional(value.least) : std::nullopt;
    }
};

inline constexpr qint64 petValue = -500;
inline constexpr qint64 outrageValue = -3000;

/// What an offering is to a hero of this alignment and race. Source: FIQHack pray.c, piety_value(), dosacrifice().
[[nodiscard]] Appraisal appraise(const Offering& offering, Alignment alignment, std::optional<Race> race, Rules rules);

inline constexpr qint64 goldPerValue = 2;

} // namespace yendor::piety
