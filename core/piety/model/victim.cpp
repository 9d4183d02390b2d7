#include "core/piety/model/victim.h"

#include "core/piety/model/corpses.h"

namespace yendor::piety {
namespace {

constexpr int murderLuck = 2;
constexpr int unicornLuck = 5;

/// Whether the hero's race settles that a monster of another is peaceful, or that it is hostile. Source: role.c.
std::optional<bool> peaceByRace(Race hero, std::optional<Race> monster)
{
    using enum Race;
    const bool isSmallFolk = monster == Dwarf || monster == Gnome;
    if ((isSmallFolk && (hero == Dwarf || hero == Gnome)) || (hero == Elf && monster == Elf)) {
        return true;
    }
    const bool hates = hero == Orc     ? monster == Human || monster == Elf || monster == Dwarf
                       : hero == Gnome ? monster == Human
                                       : monster == Orc || (hero == Human && monster == Gnome);
    return hates ? std::optional(false) : std::nullopt;
}

} // namespace

Victim victimOf(const QString& name, const State& hero)
{
    using Temper = nethack::Monster::Temper;
    const int murder = hero.alignment == Alignment::Chaotic ? 0 : murderLuck;
    const nethack::Monster* monster = nethack::findMonster(name);
    if (!monster) {
        // A shopkeeper goes by one name, and a named orc by its gang too.
        constexpr int ownPriest = -17;
        const bool isPriest = (name.contains(u"priest") || name.contains(u"cleric")) && !name.endsWith(u"Moloch");
        const bool isShopkeeper = !name.isEmpty() && name.front().isUpper() && !name.contains(u' ');
        return {.isUsuallyPeaceful = isPriest || isShopkeeper, .ifPeaceful = ownPriest, .guilt = murder};
    }
    // FIQHack's species have the sides of 3.4.3's, but each monster keeps only the sign.
    const GameVersion version = monster->versions.has(hero.version)              ? hero.version
                                : monster->versions.has(GameVersion::NetHack343) ? GameVersion::NetHack343
                                                                                 : usualOf(monster->versions);
    const auto& figures = monster->in(version);
    if (!figures.alignment) {
        constexpr int unaligned = 20;
        return {.mayBePeaceful = false, .ifHostile = unaligned, .ifPeaceful = 0};
    }
    const int side = *figures.alignment;
    const int strength = hero.version == GameVersion::FiqHack ? std::min(1, std::abs(side)) : std::abs(side);
    const bool coaligned = hero.alignment
                           == (side > 0   ? Alignment::Lawful
                               : side < 0 ? Alignment::Chaotic
                                          : Alignment::Neutral);
    const int guilt = monster->species.unicorn == hero.alignment ? unicornLuck
                      : monster->species.race == Race::Human     ? murder
                                                                 : 0;

    if (figures.temper == Temper::Peaceful) {
        return {.isUsuallyPeaceful = true, .ifPeaceful = -3 * std::max(5, strength), .guilt = guilt};
    }
    if (figures.temper == Temper::Hostile) {
        const int worth = coaligned ? 0 : std::max(5, strength);
        return {.mayBePeaceful = false, .ifHostile = worth, .ifPeaceful = worth};
    }
    const bool mayBePeaceful = std::ranges::any_of(valuesOf<Race>(), [&](Race race) {
        return hero.race.value_or(race) == race && peaceByRace(race, monster->species.race).value_or(coaligned);
    });
    const int worth = coaligned ? std::max(3, strength) : strength;
    return {.mayBePeaceful = mayBePeaceful,
            .ifHostile = worth,
            .ifPeaceful = coaligned ? -3 * worth : worth,
            .guilt = guilt};
}

Victim operator|(const Victim& a, const Victim& b)
{
    return {a.mayBePeaceful || b.mayBePeaceful, a.isUsuallyPeaceful || b.isUsuallyPeaceful,
            std::min(a.ifHostile, b.ifHostile), std::min(a.ifPeaceful, b.ifPeaceful), std::max(a.guilt, b.guilt)};
}

} // namespace yendor::piety
