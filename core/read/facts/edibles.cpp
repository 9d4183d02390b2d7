#include "core/read/facts/edibles.h"

#include <QRegularExpression>

namespace yendor::read {

std::optional<piety::Stock> edibleOf(const Item& item)
{
    static const QRegularExpression corpseName(R"(^(.+?)(?:'s?)? corpse$)");
    if (item.name.endsWith(u" corpse")) {
        auto corpse = piety::corpseNamed(corpseName.match(item.name).captured(1), prayerVersions);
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
