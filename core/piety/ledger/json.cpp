#include "core/piety/ledger/json.h"

#include "core/common/limits.h"
#include "core/common/overloaded.h"
#include "core/piety/model/eventjson.h"

#include <QHash>
#include <QJsonArray>

namespace yendor::piety {
namespace {

constexpr qsizetype mostMessagesInRow = 100;
constexpr std::array optionalTurns{std::pair{"recalledOn", &Ledger::recalledOn},
                                   std::pair{"unjoinedSince", &Ledger::unjoinedSince}};
constexpr std::array ledgerFlags{std::pair{"seenFromStart", &Ledger::seenFromStart},
                                 std::pair{"turnHidden", &Ledger::turnHidden},
                                 std::pair{"messagesHidden", &Ledger::messagesHidden}};

QJsonObject sinceJson(Since since)
{
    return {{"after", keyOf(since.occasion)}, {"turns", since.turns}};
}

Since readSince(const JsonField& field)
{
    field.allowOnly({"after", "turns"});
    return {field["after"].choice<TimeoutCause>(), field["turns"].integer(0, limits::amount)};
}

QJsonValue rangeJson(Range range)
{
    if (range.isExact()) {
        return range.least;
    }
    QJsonObject ends;
    if (range.hasLeast()) {
        ends.insert("least", range.least);
    }
    if (range.hasMost()) {
        ends.insert("most", range.most);
    }
    return ends.isEmpty() ? QJsonValue(unknownWord) : QJsonValue(ends);
}

Range readRange(const JsonField& field)
{
    constexpr qint64 limit = limits::amount;
    if (!field.value().isObject()) {
        return isUnknown(field) ? Range{} : Range::exactly(field.integer<qint64>(-limit, limit, 0));
    }
    field.allowOnly({"least", "most"});
    const qint64 least = field["least"].integer(-limit, limit, -Range::endless);
    return {least, field["most"].integer(std::max(least, -limit), limit, Range::endless)};
}

std::optional<int> readHidden(const JsonField& field, Attribute attribute, int fallback)
{
    const Range allowed = allowedValues(attribute);
    if (isUnknown(field)) {
        return std::nullopt;
    }
    return static_cast<int>(field.integer<qint64>(allowed.least, allowed.most, fallback));
}

QJsonObject heroJson(const Hero& hero)
{
    const QJsonValue timeout = std::visit(Overloaded{
                                              [](std::monostate) { return QJsonValue(unknownWord); },
                                              [](int exact) { return QJsonValue(exact); },
                                              [](Since since) { return QJsonValue(sinceJson(since)); },
                                          },
                                          hero.timeout);
    QJsonObject json{
        {"role", keyOf(hero.role)},
        {"priestPantheon", keyOf(hero.priestPantheon)},
        {"race", keyOf(hero.race)},
        {"alignment", keyOf(hero.alignment)},
        {"level", hero.level},
        {"turn", hero.turn},
        {"piety", rangeJson(hero.piety)},
        {"luck", orUnknown(hero.luck)},
        {"record", orUnknown(hero.record)},
        {"timeout", timeout},
        {"gifts", hero.gifts},
        {"luckItem", keyOf(hero.luckItem)},
        {"restingLuck", hero.restingLuck},
        {"crowned", hero.crowned},
        {"demigod", hero.demigod},
        {"gloves", hero.gloves},
        {"place", toJson(hero.place)},
    };
    if (!hero.unknown.isEmpty()) {
        json.insert("unknown", hero.unknown.toJson());
    }
    if (hero.playsNetHack()) {
        json.insert("versions", hero.versions.toJson());
        json.insert("anger", orUnknown(hero.anger));
        json.insert("otherArtifacts", hero.otherArtifacts);
    }
    if (hero.killsAreSeen) {
        json.insert("killsAreSeen", true);
    }
    if (hero.convertedFrom) {
        json.insert("convertedFrom", keyOf(*hero.convertedFrom));
    }
    return json;
}

Hero readHero(const JsonField& field)
{
    Hero hero;
    field.allowOnly(heroJson(hero).keys()
                    << "unknown" << "versions" << "anger" << "otherArtifacts" << "convertedFrom" << "killsAreSeen");
    if (const JsonField listed = field["versions"]; listed.isGiven()) {
        const GameVersions versions = GameVersions::read(listed);
        if (versions != hero.versions && (versions.isEmpty() || (versions & netHackPrayerVersions) != versions)) {
            listed.refuse(JsonField::tr("fiqhack alone, or one or more of 3.4.3, 3.6.7 and 5.0.0"));
        }
        hero.setVersions(versions);
    }
    hero.anger = readHidden(field["anger"], Attribute::Anger, 0);
    hero.otherArtifacts = field["otherArtifacts"].integer(0, mostArtifacts, 0);
    if (field["convertedFrom"].isGiven()) {
        hero.convertedFrom = field["convertedFrom"].choice<Alignment>();
    }
    hero.setRole(readRole(field["role"], hero.role));
    hero.priestPantheon = readRole(field["priestPantheon"], hero.priestPantheon);
    if (hero.priestPantheon == Role::Priest) {
        field["priestPantheon"].refuse(JsonField::tr("another role, whose gods the Priest was given"));
    }
    hero.race = field["race"].choice(hero.race);
    hero.setAlignment(field["alignment"].choice(hero.alignment));
    hero.level = field["level"].integer(limits::leastLevel, limits::mostLevel, hero.level);
    hero.turn = field["turn"].integer(1, limits::amount, hero.turn);
    hero.piety = readRange(field["piety"]);
    hero.luck = readHidden(field["luck"], Attribute::Luck, *hero.luck);
    hero.record = readHidden(field["record"], Attribute::Record, *hero.record);
    if (field["timeout"].value().isObject()) {
        hero.timeout = readSince(field["timeout"]);
    } else if (const auto exact = readHidden(field["timeout"], Attribute::Timeout, std::get<int>(hero.timeout))) {
        hero.timeout = *exact;
    } else {
        hero.timeout = std::monostate{};
    }
    hero.gifts = field["gifts"].integer(0, limits::gifts, hero.gifts);
    hero.luckItem = field["luckItem"].choice(hero.luckItem);
    hero.restingLuck = field["restingLuck"].integer(-1, 1, hero.restingLuck);
    hero.crowned = field["crowned"].flag();
    hero.demigod = field["demigod"].flag();
    hero.gloves = field["gloves"].flag();
    hero.killsAreSeen = field["killsAreSeen"].flag();
    hero.place = readPlace(field["place"], field.isGiven() ? hero.place.altar : Altar::None,
                           {"mayHaveLeft", "water", "mayBeGehennom", "unnamed", "own"});
    for (const JsonField& item : field["unknown"].items(std::ssize(enumKeys(Unknown{})))) {
        if (item.value() != QJsonValue("variant")) { // format 2 repeats here what the game's version tells
            hero.unknown.set(item.choice<Unknown>());
        }
    }
    return hero;
}

QJsonObject rowJson(const Row& row)
{
    QJsonObject json{{"turn", orUnknown(row.turn)}, {"event", toJson(row.event)}};
    if (!row.seen.isEmpty()) {
        QJsonArray seen;
        for (const Message& message : row.seen) {
            seen << wording(message);
        }
        json.insert("seen", seen);
    }
    if (row.pasted) {
        json.insert("pasted", true);
    }
    if (!row.turn && row.between != Range{}) {
        json.insert("between", rangeJson(row.between));
    }
    if (row.doubtful) {
        json.insert("doubtful", true);
    }
    return json;
}

Message readMessage(const JsonField& field, GameVersions versions)
{
    auto message = parseMessage(field.text(), versions);
    if (!message) {
        message = parseMessage(field.text(), prayerVersions);
    }
    if (!message) {
        QStringList known;
        for (const Message& each : allMessages(Hero().god(), moloch, versions)) {
            known << wording(each);
        }
        field.refuse(isNetHack(usualOf(versions))
                         ? JsonField::tr("one of NetHack's messages about prayer, word for word")
                         : JsonField::tr("one of FIQHack's messages about piety, word for word"),
                     known);
    }
    return *message;
}

/// A ledger has the same few messages again and again, so `parsed` keeps each.
Row readRow(const JsonField& field, GameVersions versions, QHash<QString, Message>& parsed)
{
    static const QStringList keys{"turn", "event", "seen", "pasted", "between", "doubtful"};
    field.allowOnly(keys);
    Row row{.event = readEvent(field["event"]), .pasted = field["pasted"].flag(), .doubtful = field["doubtful"].flag()};
    if (const JsonField turn = field["turn"]; !isUnknown(turn)) {
        row.turn = turn.integer(1, limits::amount);
    } else if (field["between"].isGiven()) {
        row.between = readRange(field["between"]);
    }
    for (const JsonField& message : field["seen"].items(mostMessagesInRow)) {
        const QString text = message.text();
        const auto known = parsed.constFind(text);
        row.seen << (known != parsed.cend() ? *known : *parsed.insert(text, readMessage(message, versions)));
    }
    return row;
}

QJsonObject packJson(const Pack& pack)
{
    QJsonArray items;
    for (const Stock& stock : pack.items) {
        items << toJson(stock);
    }
    return {{"items", items}, {"gold", pack.gold}, {"goldToKeep", pack.goldToKeep}};
}

Pack readPack(const JsonField& field)
{
    field.allowOnly({"items", "gold", "goldToKeep"});
    Pack pack{.gold = field["gold"].integer(0, limits::amount, 0),
              .goldToKeep = field["goldToKeep"].integer(0, limits::amount, 0)};
    for (const JsonField& stock : field["items"].items(limits::planItems)) {
        pack.items << readStock(stock);
    }
    if (pack.itemCount() > limits::planItems) {
        field["items"].refuse(JsonField::tr("at most %1 items in all").arg(limits::planItems));
    }
    return pack;
}

} // namespace

QJsonObject toJson(const Stock& stock)
{
    return {
        {"item", toJson(Offer{stock.offering})}, {"count", stock.count}, {"keep", stock.keep}, {"asOf", stock.asOf}};
}

Stock readStock(const JsonField& field)
{
    field.allowOnly({"item", "count", "keep", "asOf"});
    const Event event = readEvent(field["item"]);
    const auto* offer = std::get_if<Offer>(&event);
    if (!offer || !(std::holds_alternative<Food>(offer->offering) || std::holds_alternative<Corpse>(offer->offering))) {
        field["item"]["type"].refuse(JsonField::tr("food or corpse"));
    }
    const int count = field["count"].integer(1, static_cast<int>(limits::planItems), 1);
    return {offer->offering, count, field["keep"].integer(0, count, 0), field["asOf"].integer(1, limits::amount, 1)};
}

QJsonObject toJson(const Ledger& ledger)
{
    QJsonArray rows;
    for (const Row& row : ledger.rows) {
        rows << rowJson(row);
    }
    QJsonObject json{
        {"hero", heroJson(ledger.hero)},
        {"rows", rows},
        {"now", ledger.now},
        {"pack", packJson(ledger.pack)},
        {"goal", keyOf(ledger.goal)},
        {"trouble", keyOf(ledger.trouble)},
    };
    if (ledger.form != Form::Ordinary) {
        json.insert("form", keyOf(ledger.form));
    }
    if (ledger.recalled) {
        json.insert("recalled", sinceJson(*ledger.recalled));
    }
    for (const auto& [key, turn] : optionalTurns) {
        if (ledger.*turn) {
            json.insert(key, *(ledger.*turn));
        }
    }
    for (const auto& [key, flag] : ledgerFlags) {
        if (ledger.*flag) {
            json.insert(key, true);
        }
    }
    return json;
}

Ledger readLedger(const JsonField& field)
{
    field.allowOnly({"hero", "rows", "now", "pack", "goal", "trouble", "recalled", "recalledOn", "seenFromStart",
                     "form", "undead", "unjoinedSince", "turnHidden", "messagesHidden"});
    Ledger ledger{
        .hero = field["hero"].isGiven() || field["rows"].isGiven() ? readHero(field["hero"]) : Hero::unsaid(),
        .now = field["now"].integer(1, limits::amount, 1),
        .pack = readPack(field["pack"]),
        .goal = field["goal"].choice(Goal::Gift),
        .trouble = field["trouble"].choice(Trouble::None),
        .form = field["form"].choice(field["undead"].flag() ? Form::Undead : Form::Ordinary),
    };
    for (const auto& [key, turn] : optionalTurns) {
        if (field[key].isGiven()) {
            ledger.*turn = field[key].integer(1, limits::amount);
        }
    }
    for (const auto& [key, flag] : ledgerFlags) {
        ledger.*flag = field[key].flag();
    }
    QHash<QString, Message> parsed;
    for (const JsonField& row : field["rows"].items(limits::events)) {
        ledger.rows << readRow(row, ledger.hero.versions, parsed);
    }
    if (field["recalled"].isGiven()) {
        ledger.recalled = readSince(field["recalled"]);
    }
    return ledger;
}

} // namespace yendor::piety
