#include "core/game/write/deedmemory.h"

#include "core/common/limits.h"

#include <QJsonArray>

namespace yendor::read {
namespace {

QStringList readNames(const JsonField& field, qsizetype most)
{
    QStringList names;
    for (const JsonField& name : field.items(most)) {
        names << name.text();
    }
    return names;
}

} // namespace

QJsonObject DeedMemory::toJson() const
{
    QJsonObject json{{"prelude", keyOf(prelude)},
                     {"aimedUntil", aimedUntil},
                     {"target", target.name},
                     {"targetStage", keyOf(target.stage)},
                     {"targetUntil", target.until},
                     {"hostile", QJsonArray::fromStringList(hostile)},
                     {"angered", QJsonArray::fromStringList(angered)},
                     {"laidEggs", laidEggs},
                     {"stowedMirror", stowedMirror},
                     {"helmDrains", helmDrains}};
    if (kills) {
        json.insert("killsWorth", kills->amount);
        json.insert("killsCeiling", kills->ceiling);
    }
    return json;
}

DeedMemory DeedMemory::read(const JsonField& field)
{
    field.allowOnly({"prelude", "aimedUntil", "target", "targetStage", "targetUntil", "hostile", "angered", "laidEggs",
                     "stowedMirror", "helmDrains", "killsWorth", "killsCeiling"});
    const auto amount = [&](const char* key) { return field[key].integer(-limits::amount, limits::amount, 0); };
    return {
        .prelude = field["prelude"].choice(Prelude::None),
        .aimedUntil = amount("aimedUntil"),
        .target = {field["target"].text({}), field["targetStage"].choice(Target::Stage::Struck), amount("targetUntil")},
        .hostile = readNames(field["hostile"], mostHostile),
        .angered = readNames(field["angered"], mostAngered),
        .kills = field["killsWorth"].isGiven() ? std::optional(piety::Message{.kind = piety::MessageKind::Kills,
                                                                              .amount = amount("killsWorth"),
                                                                              .ceiling = amount("killsCeiling")})
                                               : std::nullopt,
        .laidEggs = field["laidEggs"].flag(),
        .stowedMirror = field["stowedMirror"].flag(),
        .helmDrains = field["helmDrains"].flag()};
}

} // namespace yendor::read
