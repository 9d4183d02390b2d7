#pragma once

#include "core/amulet/kind.h"
#include "core/amulet/ruleset.h"

/// The figures of each amulet, from resources/data/amulet. Source: objects.c and mkobj.c, mksobj().
namespace yendor::amulet {

/// What putting it on does for the wearer.
enum class Danger { Deadly, Harmful, Mixed, Worthless, Useful };

constexpr auto enumKeys(Danger)
{
    return std::array{"deadly", "harmful", "mixed", "worthless", "useful"};
}

struct CurseOdds {
    double cursed = 0;
    double uncursed = 0;
    double blessed = 0;

    /// The chance that a new amulet fits `buc`; 1 for an unknown status.
    [[nodiscard]] double of(Buc buc) const;
};

struct Facts {
    int cost = 0;
    int weight = 0;
    /// Among 1,000 random amulets.
    int share = 0;
    CurseOdds curse{};
    /// Whether eating one can have an effect.
    bool edible = false;
    QString material{};
    Danger danger = Danger::Worthless;
};

[[nodiscard]] Facts factsOf(Kind kind, Ruleset ruleset);
/// "ESP", "versus poison", "imitation"
[[nodiscard]] QString shortName(Kind kind);
/// Whether nine in ten are cursed outright, ahead of the usual roll.
[[nodiscard]] bool isUsuallyCursed(Kind kind);

[[nodiscard]] bool exists(Kind kind, GameVersion version);
[[nodiscard]] bool exists(Appearance appearance, GameVersion version);
[[nodiscard]] QList<Kind> kindsOf(GameVersion version);
[[nodiscard]] QList<Kind> ordinaryKinds(GameVersion version);
/// The ordinary amulets of all versions together.
[[nodiscard]] QList<Kind> ordinaryKinds();
/// As many as there are ordinary kinds: no version has one to spare.
[[nodiscard]] QList<Appearance> appearancesOf(GameVersion version);

/// Whether a monster that has picked one up will put it on. Source: worn.c, m_dowear_type().
[[nodiscard]] bool monstersWear(Kind kind, GameVersion version);

/// What strangulation's counter starts at. Only FIQHack heeds `constitution`. Source: do_wear.c.
[[nodiscard]] constexpr int strangulationCounter(GameVersion version, int constitution)
{
    return version == GameVersion::FiqHack ? (2 * constitution + 1) / 3 : 6;
}

/// A data file's cell of versions: "all", "vanilla", "none", or keys with spaces between.
[[nodiscard]] QList<GameVersion> versionsIn(const QString& cell);

} // namespace yendor::amulet
