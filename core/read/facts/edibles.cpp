#include "core/read/facts/edibles.h"

namespace yendor::read {

std::optional<piety::Stock> edibleOf(const Item& item)
{
    if (item.isCorpse()) {
        QStringView monster = QStringView(item.name).chopped(7);
        monster.chop(monster.endsWith(u"'s") ? 2 : monster.endsWith(u'\'') ? 1 : 0);
        auto corpse = piety::corpseNamed(monster.toString(), prayerVersions);
        if (!corpse) {
            return std::nullopt;
        }
        corpse->age.reset();
        corpse->partlyEaten = item.partlyEaten;
        return piety::Stock{*corpse, item.count};
    }
    const piety::FoodKind* kind = piety::findFood(item.name.startsWith(u"tin of ") ? "tin"
                                                  : item.name == u"gunyoki"        ? "food ration"
                                                                                   : item.name);
    return kind ? std::optional(piety::Stock{piety::Food{kind}, item.count}) : std::nullopt;
}

std::optional<int> coinsOf(const Item& item)
{
    return item.name == u"gold piece" ? std::optional(item.count) : std::nullopt;
}

piety::Offering offeringOf(const Item& item)
{
    if (const auto coins = coinsOf(item)) {
        return piety::Gold{coins};
    }
    const piety::Offering edible = edibleOf(item).value_or(piety::Stock{}).offering;
    const auto* food = std::get_if<piety::Food>(&edible);
    return food && food->kind->value == 0 ? piety::Offering() : edible;
}

} // namespace yendor::read
