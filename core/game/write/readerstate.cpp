#include "core/game/write/readerstate.h"

#include "core/common/limits.h"
#include "core/piety/ledger/json.h"
#include "core/piety/model/eventjson.h"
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
    constexpr qsizetype mostLetters = 52;
    OfferableItems offerable{.purse = optionalAmount(field["purse"])};
    for (const JsonField& each : field["letters"].items(mostLetters)) {
        each.allowOnly({"letter", "holds"});
        const QString letter = each["letter"].text();
        if (letter.size() != 1) {
            each["letter"].refuse(JsonField::tr("one letter"));
        }
        offerable.letters.insert(letter.front(), piety::readStock(each["holds"]));
    }
    if (field["floor"].isGiven()) {
        const piety::Event event = piety::readEvent(field["floor"]);
        if (!std::holds_alternative<piety::Offer>(event)) {
            field["floor"]["type"].refuse(JsonField::tr("something that can be offered"));
        }
        offerable.floor = std::get<piety::Offer>(event).offering;
    }
    return offerable;
}

} // namespace

QJsonObject toJson(const ReaderState& memory)
{
    const auto& [letters, purse, floor] = memory.offerable;
    QJsonArray lettersJson;
    for (auto each = letters.begin(); each != letters.end(); ++each) {
        lettersJson << QJsonObject{{"letter", QString(each.key())}, {"holds", piety::toJson(each.value())}};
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
        {"altars", orMissing(memory.altars != KnownAltars(), memory.altars.toJson())},
        {"onUnnamedAltar", orMissing(memory.onUnnamedAltar, true)},
        {"letters", orMissing(!letters.isEmpty(), lettersJson)},
        {"purse", orMissing(purse.has_value(), purse.value_or(0))},
        {"floor", orMissing(floor != piety::Offering(), piety::toJson(piety::Offer{floor}))},
    });
}

ReaderState readReaderState(const JsonField& field)
{
    field.allowOnly({"heard", "opening", "name", "turn", "turnMayHaveEnded", "paused", "prompt", "level", "altarsOnMap",
                     "altars", "onUnnamedAltar", "letters", "purse", "floor"});
    return {.heard = readSentences(field["heard"]),
            .opening = readSentences(field["opening"]),
            .name = field["name"].text({}),
            .turn = optionalAmount(field["turn"]),
            .turnMayHaveEnded = field["turnMayHaveEnded"].flag(),
            .paused = field["paused"].flag(),
            .prompt = field["prompt"].isGiven() ? std::optional(field["prompt"].choice<Prompt>()) : std::nullopt,
            .level = field["level"].text({}),
            .altarsOnMap = field["altarsOnMap"].integer(0, limits::amount, 0),
            .offerable = readOfferable(field),
            .altars = KnownAltars::read(field["altars"]),
            .onUnnamedAltar = field["onUnnamedAltar"].flag()};
}

} // namespace yendor::read
