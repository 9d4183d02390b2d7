#pragma once

#include "core/piety/model/offering.h"
#include "core/piety/model/state.h"

/// What NetHack's corpses are worth. Source: NetHack monst.c; pray.c, dosacrifice().
namespace yendor::piety::nethack {

/// Above the value of any corpse.
inline constexpr qint64 mostValue = 64;

/// A monster under one of its names.
struct Monster {
    enum class Temper { Varies, Hostile, Peaceful };

    struct Figures {
        int difficulty = 0;
        int nutrition = 0;
        /// Whether a kill can leave a fresh corpse of this name.
        bool leavesCorpse = false;
        /// Positive is lawful. Nothing for the unaligned.
        std::optional<int> alignment{};
        Temper temper = Temper::Varies;
    };

    Species species;
    /// The versions that have this name.
    GameVersions versions;
    /// It is one of the further names that 5.0.0 has for a monster.
    bool alias = false;
    std::array<Figures, enumKeys(GameVersion{}).size()> figures{};

    [[nodiscard]] const Figures& in(GameVersion version) const { return figures.at(static_cast<std::size_t>(version)); }
};

[[nodiscard]] const QList<Monster>& allMonsters();
/// By name in any letter case; null if no version has it.
[[nodiscard]] const Monster* findMonster(const QString& name);

/// What an offering is to this hero. A unicorn's value is the one that it has on the hero's own altar, and a corpse of
/// unknown age may be fresh or not.
[[nodiscard]] Appraisal worthTo(const State& hero, const Offering& offering);

} // namespace yendor::piety::nethack
