#include "app/toolcommands.h"
#include "core/common/limits.h"
#include "core/piety/eventjson.h"
#include "core/piety/outlook.h"
#include "core/piety/plan.h"
#include "core/piety/standing.h"
#include "core/text/piety/deduction.h"
#include "core/text/plaintext.h"

#include <QJsonArray>

namespace yendor::app {
namespace {

Rules rulesOf(const JsonField& request)
{
    return request["rules"].choice(Rules::Game);
}

int readAmount(const JsonField& field, int fallback)
{
    return field.integer(-limits::amount, limits::amount, fallback);
}

piety::God readGod(const JsonField& field)
{
    QStringList names;
    std::ranges::transform(piety::allGods(), std::back_inserter(names), &piety::God::name);
    names.removeLast(); // no hero serves Moloch
    return piety::allGods().at(field.indexIn(names, JsonField::tr("the name of the hero's god, such as Tyr")));
}

/// Role, race, alignment and god. What is left out is the first choice that the role offers a new hero.
piety::Hero readOrigin(const JsonField& field)
{
    piety::Hero hero;
    hero.setRole(piety::readRole(field["role"], hero.role));
    const auto& origins = factsOf(hero.role).origins;
    hero.race = field["race"].choice(origins.first().first);
    const auto usual = std::ranges::find(origins, hero.race, &std::pair<piety::Race, Alignment>::first);
    Alignment alignment = (usual == origins.end() ? origins.first() : *usual).second;

    std::optional<piety::God> god;
    if (hero.role == piety::Role::Priest || field["god"].isGiven()) {
        god = readGod(field["god"]);
        hero.priestPantheon = god->pantheon;
        alignment = *god->alignment;
    }
    hero.setAlignment(field["alignment"].choice(alignment));
    if (god && god != hero.god()) {
        field["god"].refuse(
            JsonField::tr("%1 for a %2 %3").arg(hero.god().name(), keyOf(hero.alignment), keyOf(hero.role)));
    }
    return hero;
}

piety::State readExactHero(const JsonField& field)
{
    field.allowOnly({"role", "race", "alignment", "god", "level", "turn", "piety", "timeout", "record", "luck",
                     "luckBonus", "gifts", "crowned"});
    piety::Hero hero = readOrigin(field);
    hero.level = field["level"].integer(limits::leastLevel, limits::mostLevel, hero.level);
    hero.turn = field["turn"].integer(0, limits::amount, hero.turn);
    hero.piety = Range::exactly(readAmount(field["piety"], 0));
    hero.timeout = field["timeout"].integer(0, limits::amount, std::get<int>(hero.timeout));
    hero.record = readAmount(field["record"], *hero.record);
    hero.luck = static_cast<int>(field["luck"].integer<qint64>(piety::luckLimits.least, piety::luckLimits.most, 0));
    hero.gifts = field["gifts"].integer(0, limits::gifts, 0);
    hero.crowned = field["crowned"].flag();
    hero.gloves = true;

    const JsonField bonus = field["luckBonus"];
    if (bonus.value() == 3 || bonus.value() == -3) {
        hero.luckItem = bonus.value() == 3 ? piety::LuckItem::Blessed : piety::LuckItem::Cursed;
    } else if (bonus.isGiven() && bonus.value() != 0) {
        bonus.refuse(JsonField::tr("-3, 0 or 3"));
    }
    return hero.state();
}

QJsonArray wordings(const auto& messages, Rules rules)
{
    QJsonArray texts;
    for (const piety::Message& message : messages) {
        texts << wording(message, rules);
    }
    return texts;
}

QJsonObject answerStanding(const JsonField& request)
{
    const Range amount = Range::exactly(request["piety"].integer(-limits::amount, limits::amount));
    const qint64 giftAt = piety::giftThreshold(request["gifts"].integer(0, limits::gifts, 0));
    const QString god = request["god"].text(piety::Hero().god().name());
    if (god.trimmed().isEmpty()) {
        request["god"].refuse(JsonField::tr("a name"));
    }
    return {
        {"message", piety::bandOf(amount.least, rulesOf(request)).sentence(god)},
        {"giftAt", giftAt},
        {"toGift", piety::lacking(amount, Range::exactly(giftAt)).least},
        {"toCrown", piety::lacking(amount, Range::exactly(piety::crownPiety)).least},
    };
}

QJsonObject answerAct(const JsonField& request)
{
    const Rules rules = rulesOf(request);
    piety::State hero = readExactHero(request["hero"]);
    hero.place = piety::readPlace(request["place"], hero.place.altar);
    QJsonArray list;
    for (const piety::Outcome& outcome :
         outcomes(hero, piety::readAction(request["action"]), {.rules = rules, .turnsPass = false})) {
        const piety::State& after = outcome.state;
        list << QJsonObject{
            {"probability", outcome.chance().least},
            {"piety", after.piety.least},
            {"luck", after.luck.least},
            {"record", after.record.least},
            {"gifts", after.gifts.least},
            {"crowned", after.crowned},
            {"alignment", keyOf(after.alignment)},
            {"altar", keyOf(after.place.altar)},
            {"timeout", outcome.rollsTimeout() ? QJsonValue() : QJsonValue(after.timeout.bounds().least)},
            {"messages", wordings(outcome.messages, rules)},
            {"smiting", outcome.smiting().least},
            {"minion", outcome.minion.least},
        };
    }
    return {{"outcomes", list}};
}

QJsonObject answerPrayer(const JsonField& request)
{
    std::ignore = rulesOf(request); // both rule sets agree on the timeout
    const auto trouble = request["trouble"].choice(piety::Trouble::None);
    const int turns = request["turns"].integer(0, limits::amount);
    piety::State hero{
        .gifts = Range::exactly(request["gifts"].integer(0, limits::gifts, 0) + 1),
        .crowned = request["crowned"].flag(),
        .demigod = request["demigod"].flag(),
    };
    hero.rollTimeout(request["after"].choice<piety::Occasion>());
    const piety::Knowledge knowledge(hero);
    return {
        {"chance", safeChanceAfter(knowledge, turns, trouble).least},
        {"turnsFor95", turnsUntilSafe(knowledge, 0.95, trouble).value()},
    };
}

QJsonObject answerPietyRead(const JsonField& request)
{
    std::ignore = rulesOf(request); // the text came from the game
    const text::Deduction found = deduce(text::readPiety(text::plainLines(request["text"].text())));
    return {
        {"god", found.god ? QJsonValue(found.god->name()) : QJsonValue()},
        {"piety", endsOf(found.piety)},
        {"timeout", endsOf(found.timeout)},
    };
}

QJsonObject answerPlan(const JsonField& request)
{
    piety::PlanRequest asked{
        .hero = readExactHero(request["hero"]),
        .goal = request["goal"].choice<piety::Goal>(),
        .gold = request["gold"].integer(0, limits::amount, 0),
        .rules = rulesOf(request),
    };
    const QList<JsonField> items = request["items"].items(limits::planItems);
    for (const JsonField& item : items) {
        const piety::Event action = piety::readAction(item);
        const auto* offer = std::get_if<piety::Offer>(&action);
        if (!offer || std::holds_alternative<piety::Gold>(offer->offering)) {
            item["type"].refuse(JsonField::tr("food, corpse, fakeAmulet or amulet; gold has a field of its own"));
        }
        asked.items << offer->offering;
    }

    const piety::Plan best = plan(asked);
    if (best.obstacle != piety::Obstacle::None) {
        return {{"reachable", false}, {"shortfall", best.shortfall}};
    }
    QJsonArray steps;
    for (const piety::PlanStep& step : best.steps) {
        // An item is given back as it was written.
        const qsizetype index = asked.items.indexOf(step.offering);
        steps << QJsonObject{
            {"action", index < 0 ? toJson(piety::Offer{step.offering}) : items[index].value()},
            {"messages", wordings(step.messages, asked.rules)},
        };
    }
    return {{"reachable", true}, {"steps", steps}, {"spent", best.spent}, {"provenBest", best.provenBest}};
}

} // namespace

QJsonArray endsOf(Range range)
{
    return {range.hasLeast() ? QJsonValue(range.least) : QJsonValue(),
            range.hasMost() ? QJsonValue(range.most) : QJsonValue()};
}

QList<Ask> pietyAsks()
{
    return {
        {"piety.standing", {"rules", "piety", "gifts", "god"}, answerStanding},
        {"piety.act", {"rules", "hero", "place", "action"}, answerAct},
        {"piety.prayer", {"rules", "after", "turns", "trouble", "crowned", "demigod", "gifts"}, answerPrayer},
        {"piety.read", {"rules", "text"}, answerPietyRead},
        {"piety.plan", {"rules", "hero", "goal", "items", "gold"}, answerPlan},
    };
}

} // namespace yendor::app
