#include "core/storage/migration.h"

#include "core/piety/ledger/json.h"
#include "core/storage/gameforms.h"

namespace yendor {
namespace {

QList<read::Sentence> sentencesOfFormat2(const JsonField& list)
{
    QList<read::Sentence> sentences;
    for (const JsonField& each : list.items(read::mostRemembered)) {
        each.allowOnly({"text", "cut", "afterGap", "from", "to"});
        const Range turns{each["from"].integer<qint64>(0, limits::amount, -Range::endless),
                          each["to"].integer<qint64>(0, limits::amount, Range::endless)};
        sentences << read::Sentence{.text = each["text"].text(),
                                    .cut = each["cut"].flag(),
                                    .turns = turns.isEmpty() ? Range{} : turns,
                                    .afterGap = each["afterGap"].flag(),
                                    .isPasted = true};
    }
    return sentences;
}

/// It had only the letters of food and corpses.
read::Inventory inventoryOfFormat2(const JsonField& letters)
{
    read::Inventory inventory;
    for (const JsonField& each : letters.items(limits::planItems)) {
        each.allowOnly({"letter", "holds"});
        const piety::Stock stock = piety::readStock(each["holds"]);
        const auto* corpse = std::get_if<piety::Corpse>(&stock.offering);
        inventory.put(JsonForm<QChar>::read(each["letter"], {}),
                      {.name = corpse ? corpse->name() + " corpse" : std::get<piety::Food>(stock.offering).kind->name,
                       .count = stock.count,
                       .partlyEaten = corpse && corpse->partlyEaten});
    }
    return inventory;
}

} // namespace

read::ReaderState readerStateOfFormat2(const JsonField& text)
{
    text.allowOnly({"heard", "opening", "name", "turn", "turnMayHaveEnded", "paused", "prompt", "level", "altarsOnMap",
                    "altars", "onUnnamedAltar", "letters", "purse", "floor"});
    QJsonObject unchanged{
        {"offerable", QJsonObject{{"purse", text["purse"].value()}, {"floor", text["floor"].value()}}}};
    for (const char* key : {"name", "turn", "turnMayHaveEnded", "paused", "prompt", "level", "altarsOnMap"}) {
        unchanged.insert(QLatin1String(key), text[key].value());
    }
    auto state = JsonForm<read::ReaderState>::read(JsonField(unchanged, Qt::CaseInsensitive, "text"));
    state.heard = sentencesOfFormat2(text["heard"]);
    state.opening = sentencesOfFormat2(text["opening"]);
    state.inventory = inventoryOfFormat2(text["letters"]);
    for (const JsonField& each : text["altars"].items(limits::events)) {
        each.allowOnly({"level", "x", "y", "place"});
        const QPoint cell(each["x"].integer(0, limits::amount), each["y"].integer(0, limits::amount));
        state.altars.note(each["level"].text(), cell, JsonForm<piety::Place>::read(each["place"], {}));
    }
    return state;
}

} // namespace yendor
