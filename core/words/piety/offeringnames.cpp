#include "core/words/piety/offeringnames.h"

#include "core/common/limits.h"
#include "core/piety/model/corpses.h"

namespace yendor::piety::words {
namespace {

NamedOffering withName(const Offering& offering)
{
    return {offeringName(offering), offering};
}

/// "500", "1,250 g" or "500 gold pieces".
std::optional<Gold> goldIn(const QString& text)
{
    const QString number = text.simplified().section(u' ', 0, 0).remove(u',');
    const QString unit = text.simplified().section(u' ', 1);
    const int amount = number.toInt();
    const bool isGold = QString("gold pieces").startsWith(unit, Qt::CaseInsensitive);
    return isGold && amount > 0 && amount <= limits::amount ? std::optional(Gold{amount}) : std::nullopt;
}

} // namespace

const QList<NamedOffering>& edibleOfferings()
{
    static const QList<NamedOffering> offerings = [] {
        QList<NamedOffering> list;
        for (const FoodKind& food : allFoods()) {
            list << withName(Food{&food});
        }
        for (const Species& species : allSpecies()) {
            if (species.leavesOwnCorpse) {
                list << withName(Corpse{&species});
                if (!species.femaleName.isEmpty() && species.femaleName != species.name) {
                    list << withName(Corpse{.species = &species, .female = true});
                }
            }
        }
        return list;
    }();
    return offerings;
}

const QList<NamedOffering>& allOfferings()
{
    static const QList<NamedOffering> offerings =
        QList{withName(Gold{})} + edibleOfferings()
        + QList{withName(RealAmulet{}), withName(FakeAmulet{false}), withName(FakeAmulet{true}), withName(Something{})};
    return offerings;
}

QList<NamedOffering> allOfferings(GameVersions versions)
{
    if (versions.has(GameVersion::FiqHack)) {
        return allOfferings();
    }
    QList<NamedOffering> list;
    for (const nethack::Monster& monster : nethack::allMonsters()) {
        if (std::ranges::any_of((versions & monster.versions).values(),
                                [&](GameVersion each) { return monster.in(each).leavesCorpse; })) {
            list << withName(corpseNamed(monster.species.name, versions).value());
        }
    }
    return list << withName(RealAmulet{}) << withName(FakeAmulet{false}) << withName(FakeAmulet{true})
                << withName(Something{});
}

QStringList namesOf(const QList<NamedOffering>& offerings)
{
    QStringList names;
    std::ranges::transform(offerings, std::back_inserter(names), &NamedOffering::name);
    return names;
}

std::optional<QString> goldNameFor(const QString& typed)
{
    const auto gold = goldIn(typed);
    return gold ? std::optional(offeringName(*gold)) : std::nullopt;
}

std::optional<Offering> offeringCalled(const std::optional<QString>& name)
{
    if (!name) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(allOfferings(), *name, &NamedOffering::name);
    if (found != allOfferings().end()) {
        return found->offering;
    }
    if (const auto gold = goldIn(*name)) {
        return gold;
    }
    // A file or a paste can hold a corpse that no kill leaves.
    const auto corpse = corpseNamed(name->section(u' ', 0, -2), prayerVersions);
    return corpse ? std::optional<Offering>(*corpse) : std::nullopt;
}

} // namespace yendor::piety::words
