#pragma once

#include "core/common/alignment.h"
#include "core/common/gameversion.h"

namespace yendor::piety {

enum class Role {
    Archeologist,
    Barbarian,
    Caveman,
    Healer,
    Knight,
    Monk,
    Priest,
    Rogue,
    Ranger,
    Samurai,
    Tourist,
    Valkyrie,
    Wizard,
};

constexpr auto enumKeys(Role)
{
    return std::array{"Archeologist", "Barbarian", "Caveman", "Healer",  "Knight",   "Monk",  "Priest",
                      "Rogue",        "Ranger",    "Samurai", "Tourist", "Valkyrie", "Wizard"};
}

enum class Race { Human, Elf, Dwarf, Gnome, Orc };

constexpr auto enumKeys(Race)
{
    return std::array{"human", "elf", "dwarf", "gnome", "orc"};
}

enum class Altar { Lawful, Neutral, Chaotic, Unaligned, None };

constexpr auto enumKeys(Altar)
{
    return std::array{"lawful", "neutral", "chaotic", "unaligned", "none"};
}

[[nodiscard]] constexpr Altar altarOf(Alignment alignment)
{
    return static_cast<Altar>(alignment);
}

[[nodiscard]] constexpr std::optional<Alignment> alignmentOf(Altar altar)
{
    return altar < Altar::Unaligned ? std::optional(static_cast<Alignment>(altar)) : std::nullopt;
}

/// One of a role's three gods, or Moloch, who has no alignment and belongs to every pantheon.
struct God {
    /// While the hero's role or alignment is only supposed, a god is "your god" or "the other god".
    enum class Naming : quint8 { ByName, Own, Other };

    Role pantheon = Role::Valkyrie;
    std::optional<Alignment> alignment{};
    Naming naming = Naming::ByName;

    [[nodiscard]] QString name() const;

    friend constexpr bool operator==(God a, God b)
    {
        return a.alignment == b.alignment && (!a.alignment || a.pantheon == b.pantheon);
    }
};

inline constexpr God moloch{};

/// Every god, Moloch last.
[[nodiscard]] const QList<God>& allGods();
/// The god of this name, in any letter case.
[[nodiscard]] std::optional<God> godNamed(QStringView name);
/// A regular expression for the name of any god.
[[nodiscard]] QString anyGodPattern();

/// What a role starts with. Source: FIQHack role.c, u_init.c.
struct RoleFacts {
    QString femaleName;
    /// Blank for a Priest, who is given the gods of another role.
    QStringList gods;
    int record = 0;
    QList<std::pair<Race, Alignment>> origins;
};

/// NetHack has the same gods, but other starting records and fewer origins.
[[nodiscard]] const RoleFacts& factsOf(Role role, GameVersion version);

} // namespace yendor::piety
