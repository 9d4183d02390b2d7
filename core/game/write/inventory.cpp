#include "core/game/write/inventory.h"

#include "core/common/jsonfield.h"
#include "core/common/limits.h"

#include <QJsonArray>

namespace yendor::read {
namespace {

constexpr std::array<std::pair<const char*, bool Carried::*>, 6> itemFlags{{{"worn", &Carried::worn},
                                                                            {"wielded", &Carried::wielded},
                                                                            {"partlyEaten", &Carried::partlyEaten},
                                                                            {"mayBeGone", &Carried::mayBeGone},
                                                                            {"statusInDoubt", &Carried::statusInDoubt},
                                                                            {"isLuckstone", &Carried::isLuckstone}}};

} // namespace

QJsonObject toJson(const Carried& item)
{
    QJsonObject json{{"name", item.name}};
    const auto addIf = [&json](bool given, const char* key, const QJsonValue& value) {
        if (given) {
            json.insert(QLatin1String(key), value);
        }
    };
    addIf(!item.named.isEmpty(), "named", item.named);
    addIf(item.count > 1, "count", item.count);
    addIf(item.buc != Buc::Unknown, "buc", keyOf(item.buc));
    addIf(item.charges.has_value(), "charges", item.charges.value_or(0));
    addIf(item.killedOn.has_value(), "killedOn", item.killedOn.value_or(0));
    for (const auto& [key, flag] : itemFlags) {
        addIf(item.*flag, key, true);
    }
    return json;
}

Carried readCarried(const JsonField& field)
{
    const auto number = [&field](const char* key) {
        return field[key].isGiven() ? std::optional(field[key].integer(-limits::amount, limits::amount)) : std::nullopt;
    };
    Carried item{{.name = field["name"].text(),
                  .named = field["named"].text({}),
                  .count = field["count"].integer(1, limits::amount, 1),
                  .buc = field["buc"].choice(Buc::Unknown),
                  .charges = number("charges")}};
    item.killedOn = number("killedOn");
    QStringList keys{"letter", "name", "named", "count", "buc", "charges", "killedOn"};
    for (const auto& [key, flag] : itemFlags) {
        item.*flag = field[key].flag();
        keys << key;
    }
    field.allowOnly(keys);
    return item;
}

QString Inventory::lettersFitting(const Item& item) const
{
    QString alike;
    QString others;
    for (auto held = items.begin(); held != items.end(); ++held) {
        if (held->fits(item) || (held->statusInDoubt && held->name == item.name)) {
            (held->buc == item.buc ? alike : others) += held.key();
        }
    }
    return alike + others;
}

Carried& Inventory::put(QChar letter, const Item& item)
{
    Carried& held = items[letter];
    const bool isSame = held.name == item.name;
    held = {item, false, false, isSame && held.isLuckstone, isSame ? held.killedOn : std::nullopt};
    return held;
}

void Inventory::remove(QChar letter, int count)
{
    if (const auto held = items.find(letter); held != items.end()) {
        held->count -= count;
        if (held->count <= 0) {
            items.erase(held);
        }
    }
}

QJsonObject toJson(const Inventory& inventory)
{
    QJsonArray items;
    for (auto held = inventory.items.begin(); held != inventory.items.end(); ++held) {
        QJsonObject item = toJson(*held);
        item.insert("letter", QString(held.key()));
        items << item;
    }
    QJsonObject json{{"items", items}, {"whole", inventory.whole}};
    if (inventory.pagesRead > 0) {
        json.insert("pagesRead", inventory.pagesRead);
        json.insert("lettersRead", inventory.lettersRead);
    }
    return json;
}

Inventory readInventory(const JsonField& field)
{
    constexpr qsizetype mostLetters = 53;
    field.allowOnly({"items", "whole", "pagesRead", "lettersRead"});
    Inventory inventory{.whole = field["whole"].flag(),
                        .pagesRead = field["pagesRead"].integer(0, limits::amount, 0),
                        .lettersRead = field["lettersRead"].text({})};
    for (const JsonField& each : field["items"].items(mostLetters)) {
        const QString letter = each["letter"].text();
        if (letter.size() != 1) {
            each["letter"].refuse(JsonField::tr("one letter"));
        }
        inventory.items.insert(letter.front(), readCarried(each));
    }
    return inventory;
}

} // namespace yendor::read
