#include "core/piety/eventjson.h"

#include "core/common/limits.h"
#include "core/common/overloaded.h"

namespace yendor::piety {
namespace {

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

Corpse readCorpse(const JsonField& field, bool exact)
{
    auto corpse = corpseNamed(field["name"].text());
    if (!corpse) {
        QStringList names;
        for (const Species& species : allSpecies()) {
            names << species.name << species.femaleName;
        }
        names.removeAll(QString());
        field["name"].refuse(JsonField::tr("the name of a FIQHack monster"), names);
    }
    corpse->age =
        !exact && isUnknown(field["age"]) ? std::nullopt : std::optional(field["age"].integer(0, limits::amount, 0));
    corpse->pet = field["pet"].flag();
    corpse->partlyEaten = field["partlyEaten"].flag();
    return *corpse;
}

QStringList fieldsOf(EventType type, bool exact)
{
    switch (type) {
    case EventType::Gold: return {"amount"};
    case EventType::Food: return {"name"};
    case EventType::Corpse:
        return exact ? QStringList{"name", "age", "pet"} : QStringList{"name", "age", "pet", "partlyEaten"};
    case EventType::FakeAmulet: return {"known"};
    case EventType::Pray: return {"trouble"};
    case EventType::KillPet: return {"how"};
    case EventType::Wait: return {"turns"};
    case EventType::Change: return {"of", "to"};
    case EventType::Move:
        return QStringList{"altar", "temple", "high", "gehennom"}
               + (exact ? QStringList() : QStringList{"mayHaveLeft"});
    default: return {};
    }
}

Event readEventOf(EventType type, const JsonField& field, bool exact)
{
    field.allowOnly(QStringList{"type"} + fieldsOf(type, exact));
    const auto unknown = [&](const char* key) { return !exact && isUnknown(field[key]); };
    switch (type) {
    case EventType::Gold: return Offer{unknown("amount") ? Gold{} : Gold{field["amount"].integer(1, limits::amount)}};
    case EventType::Food: return Offer{readFood(field["name"])};
    case EventType::Corpse: return Offer{readCorpse(field, exact)};
    case EventType::FakeAmulet: return Offer{FakeAmulet{field["known"].flag()}};
    case EventType::Amulet: return Offer{RealAmulet{}};
    case EventType::Something: return Offer{};
    case EventType::Pray: return unknown("trouble") ? Pray{std::nullopt} : Pray{field["trouble"].choice(Trouble::None)};
    case EventType::KillPet: return KillPet{field["how"].choice<PetDeath>()};
    case EventType::Wait: return Wait{field["turns"].integer(0, limits::amount)};
    case EventType::Wish: return Wish{};
    case EventType::Change: return readChange(field);
    case EventType::Move: return Move{readPlace(field, Altar::None, {"type", "mayHaveLeft"})};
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
    return readEventOf(field["type"].choice<EventType>(), field, false);
}

Event readAction(const JsonField& field)
{
    static const QStringList actions = keysOf<EventType>().first(static_cast<qsizetype>(EventType::Something));
    return readEventOf(static_cast<EventType>(field["type"].indexIn(actions)), field, true);
}

QJsonObject toJson(Place place)
{
    QJsonObject json{
        {"altar", keyOf(place.altar)}, {"temple", place.temple}, {"high", place.high}, {"gehennom", place.gehennom}};
    if (place.mayHaveLeft) {
        json.insert("mayHaveLeft", true);
    }
    return json;
}

Place readPlace(const JsonField& field, Altar fallback, const QStringList& others)
{
    field.allowOnly(fieldsOf(EventType::Move, true) + others);
    const bool high = field["high"].flag();
    return {field["altar"].choice(fallback), field["temple"].flag(high), high, field["gehennom"].flag(),
            field["mayHaveLeft"].flag()};
}

Role readRole(const JsonField& field, Role fallback)
{
    for (const Role role : valuesOf<Role>()) {
        const QString& female = factsOf(role).femaleName;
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
