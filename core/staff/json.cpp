#include "core/staff/json.h"

#include "core/common/limits.h"
#include "core/staff/spells.h"

#include <QJsonArray>

namespace yendor::staff {
namespace {

class JsonText
{
    Q_DECLARE_TR_FUNCTIONS(StaffJson)
};

/// A request must state what a game file may leave out, and can hold nothing uncertain.
enum class Source { GameFile, Request };

struct AmountField {
    const char* key;
    Range allowed;
};

std::optional<AmountField> amountField(ActionType type)
{
    switch (type) {
    case ActionType::Cast: return AmountField{"cost", {1, limits::amount}};
    case ActionType::Wait: return AmountField{"turns", {0, limits::amount}};
    case ActionType::SetEnergy: return AmountField{"energy", {0, limits::amount}};
    case ActionType::Enchant: return AmountField{"enchantment", {leastEnchantment, mostEnchantment}};
    case ActionType::SetHp: return AmountField{"hp", {1, limits::amount}};
    case ActionType::SetMaxEnergy: return AmountField{"maxEnergy", {0, limits::amount}};
    case ActionType::SetLevel: return AmountField{"level", {limits::leastLevel, limits::mostLevel}};
    case ActionType::SetTurn: return AmountField{"turn", {1, limits::amount}};
    case ActionType::SetIntelligence:
        return AmountField{"intelligence", {limits::leastAttribute, limits::mostAttribute}};
    case ActionType::SetWisdom: return AmountField{"wisdom", {limits::leastAttribute, limits::mostAttribute}};
    default: return std::nullopt;
    }
}

const Spell& readSpell(const JsonField& field)
{
    return spells()[field.indexIn(spellNames(), JsonText::tr("the name of a spell"))];
}

Action readAction(const JsonField& field, Source source)
{
    static const QStringList requestTypes = keysOf<ActionType>().first(static_cast<int>(ActionType::Enchant) + 1);
    Action action{.type = source == Source::Request ? static_cast<ActionType>(field["type"].indexIn(requestTypes))
                                                    : field["type"].choice<ActionType>()};
    const auto amount = amountField(action.type);
    const bool bySpell = action.type == ActionType::Cast && field["spell"].isGiven();

    QStringList keys{"type"};
    if (amount) {
        keys << (bySpell ? "spell" : amount->key);
    }
    if (action.type == ActionType::Cast && source == Source::GameFile) {
        keys << "amulet" << "failed";
    }
    if (source == Source::GameFile) {
        keys << "told" << "simulated";
    }
    field.allowOnly(keys);

    if (bySpell) {
        const JsonField name = field["spell"];
        const Spell& spell = readSpell(name);
        action.spell = spell.name;
        action.amount = spell.cost();
    } else if (action.type == ActionType::SetEnergy) {
        constexpr qint64 largest = qint64{1} << 53; // any whole number will do, since it is clamped
        action.amount = static_cast<int>(
            std::clamp(field[amount->key].integer(-largest, largest), amount->allowed.least, amount->allowed.most));
    } else if (amount) {
        action.amount = static_cast<int>(field[amount->key].integer(amount->allowed.least, amount->allowed.most));
    }
    action.amulet = field["amulet"].flag();
    action.failed = field["failed"].flag();
    action.told = field["told"].flag();
    action.simulated = field["simulated"].flag();
    return action;
}

QJsonObject actionJson(const Action& action)
{
    QJsonObject json{{"type", keyOf(action.type)}};
    if (!action.spell.isEmpty()) {
        json["spell"] = action.spell;
    } else if (const auto amount = amountField(action.type)) {
        json[amount->key] = action.amount;
    }
    for (const auto& [key, isSet] : {std::pair{"amulet", action.amulet},
                                     {"failed", action.failed},
                                     {"told", action.told},
                                     {"simulated", action.simulated}}) {
        if (isSet) {
            json[key] = true;
        }
    }
    return json;
}

Range readStored(const JsonField& field, Source source)
{
    if (source == Source::Request || !field.value().isObject()) {
        return Range::exactly(field.integer(0, capacity, 0));
    }
    field.allowOnly({"least", "most"});
    const int least = field["least"].integer(0, capacity);
    return {least, field["most"].integer(least, capacity)};
}

/// Reads the fields that files and requests share. Of the staff and the hero, only the keys named may be given.
Timeline readShared(const JsonField& field, Source source, const QStringList& staffKeys, const QStringList& heroKeys)
{
    Timeline timeline;
    timeline.reading = field["reading"].choice(timeline.reading);

    const JsonField staff = field["staff"];
    staff.allowOnly(staffKeys);
    Start& start = timeline.start;
    start.enchantment = staff["enchantment"].integer(leastEnchantment, mostEnchantment, 0);
    start.stored = readStored(staff["stored"], source);
    start.recharges = staff["recharges"].integer(0, mostRecharges, 0);
    start.idle = staff["idle"].integer(0, limits::amount, 0);

    const JsonField heroField = field["hero"];
    heroField.allowOnly(heroKeys);
    const auto read = [&](const char* key, int& value, int least, int most) {
        const bool required = source == Source::Request && heroKeys.contains(key);
        value = required ? heroField[key].integer(least, most)
                         : heroField[key].integer(least, most, std::clamp(value, least, most));
    };
    Hero& hero = timeline.hero;
    read("level", hero.level, limits::leastLevel, limits::mostLevel);
    read("intelligence", hero.intelligence, limits::leastAttribute, limits::mostAttribute);
    read("wisdom", hero.wisdom, limits::leastAttribute, limits::mostAttribute);
    read("maxEnergy", hero.maxEnergy, 0, limits::amount);
    read("energy", start.energy, 0, hero.maxEnergy);
    read("hp", start.hp, 1, limits::amount);
    hero.wizard = heroField["wizard"].flag(source == Source::GameFile && hero.wizard);
    hero.eye = heroField["eye"].flag();
    hero.encumbrance = heroField["encumbrance"].choice(hero.encumbrance);

    for (const JsonField& action : field["actions"].items(limits::events)) {
        timeline.actions << readAction(action, source);
    }
    return timeline;
}

} // namespace

QJsonObject toJson(const Timeline& timeline)
{
    const Start& start = timeline.start;
    const Hero& hero = timeline.hero;
    const QJsonValue stored = start.stored.isExact()
                                  ? QJsonValue(start.stored.least)
                                  : QJsonObject{{"least", start.stored.least}, {"most", start.stored.most}};
    QJsonArray actions;
    for (const Action& action : timeline.actions) {
        actions << actionJson(action);
    }
    QJsonObject plan{{"goal", timeline.plan.goal}, {"fromNow", timeline.plan.fromNow}};
    if (timeline.plan.applyAt) {
        plan["applyAt"] = *timeline.plan.applyAt;
    }
    return {
        {"reading", keyOf(timeline.reading)},
        {"regenerates", timeline.regenerates},
        {"turn", start.turn},
        {"staff", QJsonObject{{"enchantment", start.enchantment},
                              {"stored", stored},
                              {"recharges", start.recharges},
                              {"idle", start.idle}}},
        {"hero", QJsonObject{{"level", hero.level},
                             {"wizard", hero.wizard},
                             {"intelligence", hero.intelligence},
                             {"wisdom", hero.wisdom},
                             {"encumbrance", keyOf(hero.encumbrance)},
                             {"eye", hero.eye},
                             {"energy", start.energy},
                             {"maxEnergy", hero.maxEnergy},
                             {"hp", start.hp}}},
        {"actions", actions},
        {"casting", QJsonObject{{"spell", timeline.spell}, {"amulet", timeline.amulet}}},
        {"plan", plan},
    };
}

Timeline readTimeline(const JsonField& field)
{
    field.allowOnly({"reading", "regenerates", "turn", "staff", "hero", "actions", "casting", "plan"});
    Timeline timeline =
        readShared(field, Source::GameFile, {"enchantment", "stored", "recharges", "idle"},
                   {"level", "wizard", "intelligence", "wisdom", "encumbrance", "eye", "energy", "maxEnergy", "hp"});
    timeline.regenerates = field["regenerates"].flag(timeline.regenerates);
    timeline.start.turn = field["turn"].integer(1, limits::amount, timeline.start.turn);

    const JsonField casting = field["casting"];
    casting.allowOnly({"spell", "amulet"});
    if (casting["spell"].isGiven()) {
        timeline.spell = readSpell(casting["spell"]).name;
    }
    timeline.amulet = casting["amulet"].flag();

    const JsonField plan = field["plan"];
    plan.allowOnly({"goal", "applyAt", "fromNow"});
    timeline.plan.goal = plan["goal"].integer(1, capacity, timeline.plan.goal);
    if (plan["applyAt"].isGiven()) {
        timeline.plan.applyAt = plan["applyAt"].integer(1, limits::amount);
    }
    timeline.plan.fromNow = plan["fromNow"].flag();
    return timeline;
}

Timeline readRunRequest(const JsonField& request)
{
    Timeline timeline = readShared(request, Source::Request, {"enchantment", "stored", "recharges", "idle"},
                                   {"energy", "maxEnergy", "hp", "intelligence"});
    timeline.regenerates = false;
    return timeline;
}

Timeline readChargeRequest(const JsonField& request)
{
    Timeline timeline = readShared(request, Source::Request, {"enchantment", "recharges"},
                                   {"level", "wizard", "intelligence", "wisdom", "eye", "energy", "maxEnergy"});
    timeline.plan.applyAt = request["applyAt"].integer(0, limits::amount);
    timeline.plan.goal = request["goal"].integer(0, limits::amount);
    return timeline;
}

std::optional<Range> amountsOf(ActionType type)
{
    const auto field = amountField(type);
    return field ? std::optional(field->allowed) : std::nullopt;
}

} // namespace yendor::staff
