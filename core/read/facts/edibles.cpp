#include "core/read/facts/edibles.h"

#include "core/common/limits.h"
#include "core/common/memo.h"

#include <QRegularExpression>

namespace yendor::read {
namespace {

const piety::FoodKind* foodNamed(QString name)
{
    name.replace("s of ", " of ").replace("leaves", "leaf").replace("gunyoki", "food ration");
    if (name.startsWith(u"tin of ")) {
        name = "tin";
    }
    const piety::FoodKind* kind = piety::findFood(name);
    return kind || !name.endsWith(u's') ? kind : piety::findFood(name.chopped(1));
}

std::optional<piety::Stock> edibleNamed(const QString& name)
{
    static const QRegularExpression item(
        R"(^(?:(\d{1,9}) |an? |the )?(?:(?:blessed|uncursed|cursed|greased) )*+(partly eaten )?)"
        R"((?:([\w' -]+?)(?:'s?)? corpses?\b|([A-Za-z -]+?)(?= named | ?[({.]|$)))");
    const auto match = item.match(name);
    const int count = std::clamp(match.captured(1).toInt(), 1, limits::amount);
    if (auto corpse = piety::corpseNamed(match.captured(3), prayerVersions)) {
        corpse->age.reset();
        corpse->partlyEaten = match.hasCaptured(2);
        return piety::Stock{*corpse, count};
    }
    if (const piety::FoodKind* kind = foodNamed(match.captured(4))) {
        return piety::Stock{piety::Food{kind}, count};
    }
    return std::nullopt;
}

} // namespace

std::optional<piety::Stock> readEdible(const QString& name)
{
    return remembered(name, [](const QString& given) { return edibleNamed(given); });
}

std::optional<int> readCoins(const QString& name)
{
    static const QRegularExpression coins(R"(^(?:([1-9]\d{0,9})|[Aa]|[Oo]ne) gold pieces?\b)");
    const auto match = coins.match(name);
    const qint64 amount = match.hasCaptured(1) ? match.captured(1).toLongLong() : 1;
    return match.hasMatch() ? std::optional(static_cast<int>(std::min<qint64>(amount, limits::amount))) : std::nullopt;
}

} // namespace yendor::read
