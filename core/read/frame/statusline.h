#pragma once

#include "core/common/alignment.h"
#include "core/common/enumset.h"

#include <QString>

#include <optional>

namespace yendor::read {

/// What a word of the status line says of the hero. resources/data/statuswords.tsv has each game's words for it.
enum class Condition {
    Stoning,
    Sliming,
    Strangling,
    /// FIQHack's one word for strangling and drowning.
    Breathless,
    FoodPoisoning,
    Illness,
    Lava,
    Zombie,
    Cancelled,
    Fainting,
    Weak,
    Hungry,
    Confused,
    Stunned,
    Hallucinating,
    WoundedLegs,
    Blind,
    Deaf,
    Held,
    Riding,
    Levitating,
    Flying,
    Burdened,
    /// Or a heavier load.
    Stressed,
    Other,
};

constexpr auto enumKeys(Condition)
{
    return std::array{"stoning",     "sliming", "strangling", "breathless", "foodPoisoning",
                      "illness",     "lava",    "zombie",     "cancelled",  "fainting",
                      "weak",        "hungry",  "confused",   "stunned",    "hallucinating",
                      "woundedLegs", "blind",   "deaf",       "held",       "riding",
                      "levitating",  "flying",  "burdened",   "stressed",   "other"};
}

using Conditions = EnumSet<Condition>;

/// The status lines of any of the games, or the same figures from a dumplog. Whatever is empty was not shown.
struct StatusLine {
    /// FIQHack's own has gauges, as in `HP:[ 6 / 52 ]`. Its classic style looks like NetHack's.
    enum class Style { None, Gauges, Classic, Summary };
    /// How experience is given: "Xp:3", "Xp:3/52", "Exp:3" or "HD:3".
    enum class LevelLabel { None, Xp, XpWithPoints, Exp, HitDice };

    Style style = Style::None;
    /// Its last line has been read, and so a condition that is absent means something.
    bool complete = false;
    /// It has a gauge, a field or a name for the level that only FIQHack has.
    bool isFiqHack = false;

    QString name{};
    /// The hero's form, when polymorphed.
    QString rank{};
    std::optional<Alignment> alignment{};
    /// "Dungeons:1", "Home 2", "Astral Plane", or "Dlvl:6" however the game shortened it.
    QString place{};
    /// The number in that.
    std::optional<int> depth{};
    LevelLabel levelLabel = LevelLabel::None;
    std::optional<int> level{};
    std::optional<int> turn{};
    std::optional<int> hp{};
    std::optional<int> maxHp{};
    std::optional<int> energy{};
    std::optional<int> maxEnergy{};
    std::optional<int> gold{};
    std::optional<int> armourClass{};
    std::optional<int> intelligence{};
    std::optional<int> wisdom{};
    std::optional<int> charisma{};
    Conditions conditions{};
    /// What is underfoot, with 5.0.0's `terrainstatus`: "Floor", "Altar".
    QString ground{};
    /// How many of 5.0.0's optional fields it has: the weapon, the armour, the ground and the version.
    int optionalFields = 0;
    /// The last condition is `Stone`, which is also a kind of ground and of weapon.
    bool endsInStone = false;

    [[nodiscard]] bool has(Condition condition) const { return conditions.has(condition); }
    [[nodiscard]] bool hasAny(Conditions any) const { return !(conditions & any).isEmpty(); }
    /// Takes `Stone` for an optional field if the line lacks one of those that the line before it had.
    void expectOptionalFields(int count);

    friend bool operator==(const StatusLine&, const StatusLine&) = default;
};

/// Whether a line is the first of a screen's status lines, or can be.
[[nodiscard]] bool startsStatus(QStringView line);
/// Adds a line to `status` if it is the next of the status lines.
bool readStatusLine(QStringView line, StatusLine& status);
/// The same for a line of the status that curses draws down one side, such as "Hitpoints    : 7 (52)".
bool readSideStatusLine(QStringView line, StatusLine& status);
/// The same for a line of a dumplog's summary, such as "Health: 7(52)".
bool readSummaryLine(QStringView line, StatusLine& status);

} // namespace yendor::read
