#pragma once

#include "core/piety/model/state.h"

/// Which artifacts a god can give. Source: NetHack artilist.h; artifact.c, mk_artifact().
namespace yendor::piety::nethack {

struct Artifact {
    QString name;
    /// The names that its kind of item goes by, but for an appearance that other items share.
    QStringList items;
    /// Its bit in State::artifactsNamed.
    quint64 bit = 0;
    bool canBeGift = false;
    std::optional<Alignment> alignment;
    EnumSet<Race> neverFor;
    /// The role whose own it is, in each version.
    std::array<std::optional<Role>, enumKeys(GameVersion{}).size()> roles;
    /// The poorest offering that brings it in 5.0.0, to a hero of another role.
    int leastValue = 0;

    [[nodiscard]] bool belongsTo(const State& hero) const
    {
        return roles.at(static_cast<std::size_t>(hero.version)) == hero.role;
    }
    [[nodiscard]] int leastValueFor(const State& hero) const
    {
        return hero.version == GameVersion::NetHack500 && !belongsTo(hero) ? leastValue : 0;
    }
};

[[nodiscard]] const QList<Artifact>& allArtifacts();
/// The bit of one that the table has.
[[nodiscard]] quint64 artifactBit(QStringView name);

/// The hero has seen it, so it has been made.
void learnOf(const Artifact& artifact, State& hero);

/// Those that an offering of this value may be answered with, as far as they are known not to have been made.
[[nodiscard]] QList<const Artifact*> giftCandidates(const State& hero, qint64 value);
[[nodiscard]] bool hasGiftLeft(const State& hero, qint64 value);
/// Those of them among which the god chooses.
[[nodiscard]] QList<const Artifact*> possibleGifts(const State& hero, qint64 value);

} // namespace yendor::piety::nethack
