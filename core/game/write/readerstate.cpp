#include "core/game/write/readerstate.h"

#include "core/common/limits.h"
#include "core/piety/ledger/json.h"
#include "core/piety/model/eventjson.h"
#include "core/read/facts/edibles.h"
#include "core/read/paste/overlap.h"

namespace yendor::read {
namespace {

std::optional<int> optionalAmount(const JsonField& field)
{
    return field.isGiven() ? std::optional(field.integer(0, limits::amount)) : std::nullopt;
}

QJsonValue orMissing(bool given, const QJsonValue& value)
{
    return given ? value : QJsonValue(QJsonValue::Undefined);
}

QJsonObject withoutMissing(std::initializer_list<std::pair<const char*, QJsonValue>> fields)
{
    QJsonObject json;
    for (const auto& [key, value] : fields) {
        json.insert(QLatin1String(key), value); // inserting Undefined adds nothing
    }
    return json;
}

QJsonValue sentencesJson(const QList<Sentence>& sentences)
{
    QJsonArray json;
    for (const Sentence& each : sentences) {
        json << withoutMissing({{"text", each.text},
                                {"cut", orMissing(each.cut, true)},
                                {"afterGap", orMissing(each.afterGap, true)},
                                {"from", orMissing(each.turns.hasLeast(), each.turns.least)},
                                {"to", orMissing(each.turns.hasMost(), each.turns.most)}});
    }
    return orMissing(!json.isEmpty(), json);
}

QList<Sentence> readSentences(const JsonField& field)
{
    QList<Sentence> sentences;
    for (const JsonField& each : field.items(mostRemembered)) {
        each.allowOnly({"text", "cut", "afterGap", "from", "to"});
        sentences << Sentence{each["text"].text(),
                              each["cut"].flag(),
                              {each["from"].integer<qint64>(0, limits::amount, -Range::endless),
                               each["to"].integer<qint64>(0, limits::amount, Range::endless)},
                              each["afterGap"].flag()};
    }
    return sentences;
}

OfferableItems readOfferable(const JsonField& field)
{
    OfferableItems offerable{.purse = optionalAmount(field["purse"]), .hiddenAmong = field["hiddenAmong"].text({})};
    std::ranges::transform(field["onAltar"].items(OfferableItems::mostOnAltar), std::back_inserter(offerable.onAltar),
                           readCarried);
    if (field["floor"].isGiven()) {
        const piety::Event event = piety::readEvent(field["floor"]);
        if (!std::holds_alternative<piety::Offer>(event)) {
            field["floor"]["type"].refuse(JsonField::tr("something that can be offered"));
        }
        offerable.floor = std::get<piety::Offer>(event).offering;
    }
    return offerable;
}

/// Format 2 kept only the letters of food and corpses.
Inventory readInventoryOrLetters(const JsonField& field)
{
    constexpr qsizetype mostLetters = 52;
    Inventory inventory = readInventory(field["inventory"]);
    for (const JsonField& each : field["letters"].items(mostLetters)) {
        each.allowOnly({"letter", "holds"});
        const QString letter = each["letter"].text();
        if (letter.size() != 1) {
            each["letter"].refuse(JsonField::tr("one letter"));
        }
        const piety::Stock stock = piety::readStock(each["holds"]);
        if (const auto* corpse = std::get_if<piety::Corpse>(&stock.offering)) {
            inventory.put(
                letter.front(),
                {.name = corpse->name() + " corpse", .count = stock.count, .partlyEaten = corpse->partlyEaten});
        } else if (const auto* food = std::get_if<piety::Food>(&stock.offering)) {
            inventory.put(letter.front(), {.name = food->kind->name, .count = stock.count});
        }
    }
    return inventory;
}

} // namespace

piety::Offering ReaderState::offeringAt(QChar answer) const
{
    return answer == u'$'   ? piety::Gold{offerable.purse > 0 ? offerable.purse : std::nullopt}
           : answer == u',' ? offerable.floor
                            : edibleOf(inventory.items.value(answer)).value_or(piety::Stock{}).offering;
}

QJsonObject toJson(const ReaderState& memory)
{
    const auto& [purse, floor, onAltar, hiddenAmong] = memory.offerable;
    QJsonArray corpses;
    for (const Carried& corpse : onAltar) {
        corpses << toJson(corpse);
    }
    return withoutMissing({
        {"heard", sentencesJson(memory.heard)},
        {"opening", sentencesJson(memory.opening)},
        {"name", orMissing(!memory.name.isEmpty(), memory.name)},
        {"turn", orMissing(memory.turn.has_value(), memory.turn.value_or(0))},
        {"turnMayHaveEnded", orMissing(memory.turnMayHaveEnded, true)},
        {"paused", orMissing(memory.paused, true)},
        {"prompt", orMissing(memory.prompt.has_value(), keyOf(memory.prompt.value_or(Prompt::Pray)))},
        {"level", orMissing(!memory.level.isEmpty(), memory.level)},
        {"altarsOnMap", orMissing(memory.altarsOnMap > 0, memory.altarsOnMap)},
        {"altars", orMissing(!memory.altars.entries().isEmpty(), memory.altars.entriesJson())},
        {"atAltar", orMissing(!memory.altars.heroJson().isEmpty(), memory.altars.heroJson())},
        {"deeds", orMissing(memory.deeds != DeedMemory(), memory.deeds.toJson())},
        {"branches", orMissing(memory.branches != Branches(), memory.branches.toJson())},
        {"inventory", orMissing(memory.inventory != Inventory(), toJson(memory.inventory))},
        {"onAltar", orMissing(!corpses.isEmpty(), corpses)},
        {"hiddenAmong", orMissing(!hiddenAmong.isEmpty(), hiddenAmong)},
        {"optionalFields", orMissing(memory.optionalFields > 0, memory.optionalFields)},
        {"variant", orMissing(!memory.variant.isEmpty(), memory.variant)},
        {"purse", orMissing(purse.has_value(), purse.value_or(0))},
        {"floor", orMissing(floor != piety::Offering(), piety::toJson(piety::Offer{floor}))},
    });
}

ReaderState readReaderState(const JsonField& field)
{
    field.allowOnly({"heard",          "opening", "name",      "turn",        "turnMayHaveEnded",
                     "paused",         "prompt",  "level",     "altarsOnMap", "altars",
                     "onUnnamedAltar", "letters", "purse",     "floor",       "atAltar",
                     "branches",       "deeds",   "inventory", "onAltar",     "hiddenAmong",
                     "optionalFields", "variant"});
    return {.heard = readSentences(field["heard"]),
            .opening = readSentences(field["opening"]),
            .name = field["name"].text({}),
            .turn = optionalAmount(field["turn"]),
            .turnMayHaveEnded = field["turnMayHaveEnded"].flag(),
            .paused = field["paused"].flag(),
            .prompt = field["prompt"].isGiven() ? std::optional(field["prompt"].choice<Prompt>()) : std::nullopt,
            .level = field["level"].text({}),
            .altarsOnMap = field["altarsOnMap"].integer(0, limits::amount, 0),
            .inventory = readInventoryOrLetters(field),
            .offerable = readOfferable(field),
            .altars = KnownAltars::read(field["altars"], field["atAltar"]),
            .branches = Branches::read(field["branches"]),
            .deeds = DeedMemory::read(field["deeds"]),
            .optionalFields = field["optionalFields"].integer(0, limits::amount, 0),
            .variant = field["variant"].text({})};
}

} // namespace yendor::read
