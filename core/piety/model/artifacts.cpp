#include "core/piety/model/artifacts.h"

#include "core/common/datatable.h"

#include <bit>

namespace yendor::piety::nethack {
namespace {

bool isCandidate(const Artifact& artifact, const State& hero, qint64 value)
{
    const auto alignment = artifact.belongsTo(hero) ? hero.convertedFrom.value_or(hero.alignment) : artifact.alignment;
    const bool suits =
        alignment ? alignment == hero.alignment : hero.version != GameVersion::NetHack343 || hero.gifts.most > 0;
    return artifact.canBeGift && suits && (hero.artifactsNamed & artifact.bit) == 0
           && value >= artifact.leastValueFor(hero) && !(hero.race && artifact.neverFor.has(*hero.race));
}

} // namespace

const QList<Artifact>& allArtifacts()
{
    static const QList<Artifact> table = [] {
        QList<Artifact> list;
        for (const DataRow& row : readDataTable("piety/nethack/artifacts.tsv")) {
            Artifact artifact{
                .name = row.text("name"),
                .items = row.text("items").split(u';'),
                .bit = quint64{1} << list.size(),
                .canBeGift = row.flag("can_be_gift"),
                .alignment = fromKey<Alignment>(row.text("alignment")),
                .neverFor = {},
                .roles = {},
                .leastValue = row.number("min_value_5.0.0"),
            };
            for (const GameVersion version : netHackPrayerVersions.values()) {
                artifact.roles.at(static_cast<std::size_t>(version)) = fromKey<Role>(row.text("role", version));
            }
            for (const QString& race : row.text("never_for_races").split(u';', Qt::SkipEmptyParts)) {
                artifact.neverFor.set(fromKey<Race>(race).value());
            }
            list << artifact;
        }
        Q_ASSERT(list.size() == mostArtifacts);
        return list;
    }();
    return table;
}

quint64 artifactBit(QStringView name)
{
    const auto found = std::ranges::find_if(allArtifacts(), [&](const Artifact& each) { return each.name == name; });
    Q_ASSERT(found != allArtifacts().end());
    return found->bit;
}

void learnOf(const Artifact& artifact, State& hero)
{
    hero.artifactsNamed |= artifact.bit;
    // One that no altar gives is none of the gifts, named or not.
    const qint64 neverGifts = std::ranges::count_if(
        allArtifacts(), [&](const Artifact& each) { return !each.canBeGift && (hero.artifactsNamed & each.bit) != 0; });
    const qint64 altarGifts = std::max<qint64>(0, hero.gifts.least - (hero.crowned ? 1 : 0));
    const qint64 least = std::max<qint64>(std::popcount(hero.artifactsNamed), neverGifts + altarGifts);
    hero.artifactsMade = hero.artifactsMade.clamped(std::min<qint64>(least, mostArtifacts), mostArtifacts);
}

QList<const Artifact*> giftCandidates(const State& hero, qint64 value)
{
    QList<const Artifact*> found;
    for (const Artifact& artifact : allArtifacts()) {
        if (isCandidate(artifact, hero, value)) {
            found << &artifact;
        }
    }
    return found;
}

bool hasGiftLeft(const State& hero, qint64 value)
{
    return std::ranges::any_of(allArtifacts(), [&](const Artifact& each) { return isCandidate(each, hero, value); });
}

QList<const Artifact*> possibleGifts(const State& hero, qint64 value)
{
    QList<const Artifact*> all = giftCandidates(hero, value);
    const auto own = std::ranges::find_if(all, [&](const Artifact* each) { return each->belongsTo(hero); });
    if (own != all.end()) {
        if (hero.gifts.most == 0) {
            return {*own};
        }
        // An earlier gift that is not known by name was this one, unless all of them are accounted for.
        if (hero.artifactsMade.least <= std::popcount(hero.artifactsNamed) && hero.gifts.isExact()) {
            return {*own};
        }
        if (hero.gifts.least > (hero.crowned ? 1 : 0) && !hero.convertedFrom) {
            all.erase(own);
        }
    }
    const auto unaligned = [](const Artifact* each) { return !each->alignment; };
    if (hero.version == GameVersion::NetHack367 && hero.gifts.most == 0 && !std::ranges::all_of(all, unaligned)) {
        all.removeIf(unaligned);
    }
    return all;
}

} // namespace yendor::piety::nethack
