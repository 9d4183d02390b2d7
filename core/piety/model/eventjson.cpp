#include "core/piety/model/eventjson.h"

#include "core/common/limits.h"
#include "core/common/overloaded.h"
#include "core/piety/model/corpses.h"

namespace yendor::piety {
namespace {

using namespace Qt::StringLiterals;

/// The query protocol's actions come first.
enum class EventType {
    Gold,
    Food,
    Corpse,
    FakeAmulet,
    Amulet,
    Pray,
    KillPet,
    Something,
    Wait,
    Wish,
    Change,
    Move,
    Message,
    Helm,
    Gap
};

constexpr auto enumKeys(EventType)
{
    return std::array{"gold", "food", "corpse", "fakeAmulet", "amulet",  "pray", "killPet", "offering",
                      "wait", "wish", "change", "move",       "message", "helm", "gap"};
}

QJsonObject typed(EventType type, QJsonObject fields = {})
{
    fields.insert("type", keyOf(type));
    return fields;
}

QJsonObject offeringJson(const Offering& offering)
{
    return std::visit(Overloaded{
                          [](Something) { return typed(EventType::Something); },
                          [](Gold gold) { return typed(EventType::Gold, {{"amount", orUnknown(gold.amount)}}); },
                          [](Food food) { return typed(EventType::Food, {{"name", food.kind->name}}); },
                          [](const Corpse& corpse) {
                              QJsonObject fields{
                                  {"name", corpse.name()}, {"age", orUnknown(corpse.age)}, {"pet", corpse.pet}};
                              if (corpse.partlyEaten) {
                                  fields.insert("partlyEaten", true);
                              }
                              if (corpse.nutritionLeft) {
                                  fields.insert("nutritionLeft", *corpse.nutritionLeft);
                              }
                              return typed(EventType::Corpse, fields);
                          },
                          [](FakeAmulet fake) { return typed(EventType::FakeAmulet, {{"known", fake.known}}); },
                          [](RealAmulet) { return typed(EventType::Amulet); },
                      },
                      offering);
}

QJsonObject changeJson(Change change)
{
    const QJsonValue value = change.attribute == Attribute::LuckItem
                                 ? QJsonValue(keyOf(static_cast<LuckItem>(change.value)))
                             : isYesOrNo(change.attribute) ? QJsonValue(change.value != 0)
                                                           : QJsonValue(change.value);
    return typed(EventType::Change, {{"of", keyOf(change.attribute)}, {"to", value}});
}

Change readChange(const JsonField& field)
{
    const auto attribute = field["of"].choice<Attribute>();
    const JsonField value = field["to"];
    if (attribute == Attribute::LuckItem) {
        return {attribute, static_cast<int>(value.choice<LuckItem>())};
    }
    if (isYesOrNo(attribute)) {
        return {attribute, value.flag(true) ? 1 : 0};
    }
    const Range allowed = allowedValues(attribute);
    return {attribute, static_cast<int>(value.integer(allowed.least, allowed.most))};
}

Food readFood(const JsonField& name)
{
    const FoodKind* kind = findFood(name.text());
    if (!kind) {
        QStringList names;
        std::ranges::transform(allFoods(), std::back_inserter(names), &FoodKind::name);
        name.refuse(JsonField::tr("one of %1").arg(names.join(", ")), names);
    }
    return {kind};
}

/// The game that a query asks about, in which nothing may be unknown. Nothing for a file.
using Asked = std::optional<GameVersion>;

[[noreturn]] void refuseMonster(const JsonField& name, Asked exact)
{
    QStringList names;
    if (exact && isNetHack(*exact)) {
        for (const nethack::Monster& monster : nethack::allMonsters()) {
            if (monster.versions.has(*exact)) {
                names << monster.species.name;
            }
        }
        name.refuse(JsonField::tr("the name of a monster of NetHack %1").arg(keyOf(*exact)), names);
    }
    for (const Species& species : allSpecies()) {
        names << species.name << species.femaleName;
    }
    names.removeAll(QString());
    name.refuse(exact ? JsonField::tr("the name of a FIQHack monster")
                      : JsonField::tr("the name of a NetHack or FIQHack monster"),
                names);
}

Corpse readCorpseIn(const JsonField& field, Asked exact)
{
    auto corpse = corpseNamed(field["name"].text(), exact ? GameVersions{*exact} : prayerVersions);
    if (!corpse) {
        refuseMonster(field["name"], exact);
    }
    corpse->age =
        !exact && isUnknown(field["age"]) ? std::nullopt : std::optional(field["age"].integer(0, limits::amount, 0));
    corpse->pet = field["pet"].flag();
    corpse->partlyEaten = field["partlyEaten"].flag();
    if (const JsonField left = field["nutritionLeft"]; left.isGiven()) {
        const int whole = exact ? nethack::findMonster(corpse->name())->in(*exact).nutrition : limits::amount;
        if (whole < 2) {
            left.refuse(JsonField::tr("left out, since this corpse cannot be partly eaten"));
        }
        corpse->nutritionLeft = left.integer(1, whole - 1);
        corpse->partlyEaten = true;
    }
    return *corpse;
}

QStringList fieldsOf(EventType type, Asked exact)
{
    switch (type) {
    case EventType::Gold: return {u"amount"_s};
    case EventType::Food: return {u"name"_s};
    case EventType::Corpse:
        return QStringList{u"name"_s, u"age"_s, u"pet"_s}
               + (!exact              ? QStringList{u"partlyEaten"_s, u"nutritionLeft"_s}
                  : isNetHack(*exact) ? QStringList{u"nutritionLeft"_s}
                                      : QStringList());
    case EventType::FakeAmulet: return {u"known"_s};
    case EventType::Pray: return {u"trouble"_s};
    case EventType::KillPet: return {u"how"_s};
    case EventType::Wait: return {u"turns"_s};
    case EventType::Change: return {u"of"_s, u"to"_s};
    case EventType::Move:
        return QStringList{u"altar"_s, u"temple"_s, u"high"_s, u"gehennom"_s}
               + (exact ? QStringList()
                        : QStringList{u"mayHaveLeft"_s, u"water"_s, u"mayBeGehennom"_s, u"unnamed"_s, u"own"_s});
    default: return {};
    }
}

Event readEventOf(EventType type, const JsonField& field, Asked exact)
{
    field.allowOnly(QStringList{u"type"_s} + fieldsOf(type, exact));
    const auto unknown = [&](const char* key) { return !exact && isUnknown(field[key]); };
    switch (type) {
    case EventType::Gold: return Offer{unknown("amount") ? Gold{} : Gold{field["amount"].integer(1, limits::amount)}};
    case EventType::Food: return Offer{readFood(field["name"])};
    case EventType::Corpse: return Offer{readCorpseIn(field, exact)};
    case EventType::FakeAmulet: return Offer{FakeAmulet{field["known"].flag()}};
    case EventType::Amulet: return Offer{RealAmulet{}};
    case EventType::Something: return Offer{};
    case EventType::Pray: return unknown("trouble") ? Pray{std::nullopt} : Pray{field["trouble"].choice(Trouble::None)};
    case EventType::KillPet: return KillPet{field["how"].choice<PetDeath>()};
    case EventType::Wait: return Wait{field["turns"].integer(0, limits::amount)};
    case EventType::Wish: return Wish{};
    case EventType::Change: return readChange(field);
    case EventType::Move:
        return Move{readPlace(field, Altar::None, {"type", "mayHaveLeft", "water", "mayBeGehennom", "unnamed", "own"})};
    case EventType::Helm: return Helm{};
    case EventType::Gap: return Gap{};
    case EventType::Message: break;
    }
    return Notice{};
}

} // namespace

QJsonObject toJson(const Event& event)
{
    return std::visit(Overloaded{
                          [](const Offer& offer) { return offeringJson(offer.offering); },
                          [](Pray pray) {
                              return typed(EventType::Pray,
                                           {{"trouble", pray.trouble ? keyOf(*pray.trouble) : unknownWord}});
                          },
                          [](KillPet kill) { return typed(EventType::KillPet, {{"how", keyOf(kill.how)}}); },
                          [](Wait wait) { return typed(EventType::Wait, {{"turns", wait.turns}}); },
                          [](Wish) { return typed(EventType::Wish); },
                          [](Change change) { return changeJson(change); },
                          [](Move move) { return typed(EventType::Move, toJson(move.place)); },
                          [](Notice) { return typed(EventType::Message); },
                          [](Helm) { return typed(EventType::Helm); },
                          [](Gap) { return typed(EventType::Gap); },
                      },
                      event);
}

Event readEvent(const JsonField& field)
{
    return readEventOf(field["type"].choice<EventType>(), field, std::nullopt);
}

Corpse readCorpse(const JsonField& field, GameVersion version)
{
    return readCorpseIn(field, version);
}

Event readAction(const JsonField& field, GameVersion version)
{
    static const QStringList actions = keysOf<EventType>().first(static_cast<qsizetype>(EventType::Something));
    return readEventOf(static_cast<EventType>(field["type"].indexIn(actions)), field, version);
}

QJsonObject toJson(Place place)
{
    QJsonObject json{
        {"altar", keyOf(place.altar)}, {"temple", place.temple}, {"high", place.high}, {"gehennom", place.gehennom}};
    if (place.mayHaveLeft) {
        json.insert("mayHaveLeft", true);
    }
    if (place.mayBeGehennom) {
        json.insert("mayBeGehennom", true);
    }
    if (place.own) {
        json.insert("own", true);
    }
    if (place.unnamed) {
        json.insert("unnamed", true);
    }
    if (place.water) {
        json.insert("water", true);
    }
    return json;
}

Place readPlace(const JsonField& field, Altar fallback, const QStringList& others)
{
    field.allowOnly(fieldsOf(EventType::Move, GameVersion::FiqHack) + others);
    const bool high = field["high"].flag();
    return {field["altar"].choice(fallback), field["temple"].flag(high),  high,
            field["gehennom"].flag(),        field["mayHaveLeft"].flag(), field["water"].flag(),
            field["mayBeGehennom"].flag(),   field["unnamed"].flag(),     field["own"].flag()};
}

Role readRole(const JsonField& field, Role fallback)
{
    for (const Role role : valuesOf<Role>()) {
        const QString& female = factsOf(role, GameVersion::FiqHack).femaleName;
        if (!female.isEmpty() && female.compare(field.value().toString().trimmed(), Qt::CaseInsensitive) == 0) {
            return role;
        }
    }
    return field.choice(fallback);
}

bool isUnknown(const JsonField& field)
{
    return field.value().toString().compare(unknownWord, Qt::CaseInsensitive) == 0;
}

QJsonValue orUnknown(std::optional<int> value)
{
    return value ? QJsonValue(*value) : QJsonValue(unknownWord);
}

} // namespace yendor::piety
