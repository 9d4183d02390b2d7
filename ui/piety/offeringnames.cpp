#include "ui/piety/offeringnames.h"

namespace yendor::ui::pietypage {
namespace {

NamedOffering withName(const Offering& offering)
{
    return {offeringName(offering), offering};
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

QStringList namesOf(const QList<NamedOffering>& offerings)
{
    QStringList names;
    std::ranges::transform(offerings, std::back_inserter(names), &NamedOffering::name);
    return names;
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
    // A file or a paste can hold a corpse that no kill leaves.
    const auto corpse = corpseNamed(name->section(u' ', 0, -2));
    return corpse ? std::optional<Offering>(*corpse) : std::nullopt;
}

} // namespace yendor::ui::pietypage
