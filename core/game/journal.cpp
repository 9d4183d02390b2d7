#include "core/game/journal.h"

#include "core/common/jsonfield.h"
#include "core/common/limits.h"

#include <cmath>

namespace yendor {
namespace {

constexpr int million = 1'000'000;

int millionthsOf(double chance)
{
    constexpr double roundingError = 1e-6;
    return std::clamp(static_cast<int>(std::floor(chance * million + roundingError)), 0, million);
}

piety::Chance fromMillionths(int least, int most)
{
    return {static_cast<double>(least) / million, static_cast<double>(most) / million};
}

QJsonObject entryJson(const JournalEntry& entry)
{
    QJsonObject json{{"kind", keyOf(entry.kind)},
                     {"rows", entry.rows},
                     {"least", millionthsOf(entry.chance.least)},
                     {"most", millionthsOf(entry.chance.most)}};
    const auto addIf = [&json](bool given, const char* key, const QJsonValue& value) {
        if (given) {
            json[key] = value;
        }
    };
    for (const auto& [key, value] :
         {std::pair{"turn", entry.turn}, {"hp", entry.hp}, {"maxHp", entry.maxHp}, {"until", entry.until}}) {
        addIf(value.has_value(), key, value.value_or(0));
    }
    addIf(entry.trouble.has_value(), "trouble", keyOf(entry.trouble.value_or(MajorTrouble{})));
    addIf(entry.appearance.has_value(), "appearance", keyOf(entry.appearance.value_or(amulet::Appearance{})));
    addIf(entry.passed, "passed", true);
    addIf(entry.comesOff, "comesOff", true);
    return json;
}

JournalEntry readJournalEntry(const JsonField& field)
{
    field.allowOnly({"kind", "turn", "rows", "least", "most", "trouble", "hp", "maxHp", "passed", "until", "appearance",
                     "comesOff"});
    const auto number = [&field](const char* key) {
        return field[key].isGiven() ? std::optional(field[key].integer(0, limits::amount)) : std::nullopt;
    };
    const auto kind = field["kind"].choice<JournalEntry::Kind>();
    const int least = field["least"].integer(0, million, 0);
    return {.kind = kind,
            .turn = number("turn"),
            .rows = number("rows").value_or(0),
            .chance = fromMillionths(least, field["most"].integer(least, million, million)),
            .trouble =
                field["trouble"].isGiven() ? std::optional(field["trouble"].choice<MajorTrouble>()) : std::nullopt,
            .hp = number("hp"),
            .maxHp = number("maxHp"),
            .passed = field["passed"].flag(),
            .until = number("until"),
            .appearance = kind == JournalEntry::Kind::Amulet
                              ? std::optional(field["appearance"].choice<amulet::Appearance>())
                              : std::nullopt,
            .comesOff = field["comesOff"].flag()};
}

} // namespace

piety::Chance asSaved(piety::Chance chance)
{
    const int least = millionthsOf(chance.least);
    return fromMillionths(least, std::max(least, millionthsOf(chance.most)));
}

QJsonArray toJson(const Journal& journal)
{
    QJsonArray json;
    std::ranges::transform(journal, std::back_inserter(json), entryJson);
    return json;
}

Journal readJournal(const JsonField& field)
{
    Journal journal;
    std::ranges::transform(field.items(limits::events), std::back_inserter(journal), readJournalEntry);
    return journal;
}

} // namespace yendor
