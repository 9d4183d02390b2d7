#include "app/piety/request.h"
#include "app/toolcommands.h"
#include "core/common/limits.h"
#include "core/game/pietyproof.h"
#include "core/piety/model/artifacts.h"
#include "core/piety/model/corpses.h"
#include "core/piety/model/eventjson.h"
#include "core/piety/model/standing.h"
#include "core/piety/plan/giftforecast.h"
#include "core/piety/plan/outlook.h"
#include "core/piety/plan/plan.h"
#include "core/read/paste/plaintext.h"

#include <QJsonArray>

namespace yendor::app {
namespace {

Rules rulesOf(const JsonField& request)
{
    return request["rules"].choice(Rules::Game);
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
    const GameVersion version = readVersion(request["version"]);
    piety::State hero = readExactHero(request["hero"], version);
    hero.place = piety::readPlace(request["place"], hero.place.altar,
                                  isNetHack(hero.version) ? QStringList{"water"} : QStringList());
    QJsonArray list;
    for (const piety::Outcome& outcome :
         outcomes(hero, piety::readAction(request["action"], version), {.rules = rules, .turnsPass = false})) {
        const piety::State& after = outcome.state;
        list << QJsonObject{
            {"probability", outcome.chance().least},
            {hero.traits().hasPiety ? "piety" : "anger", (hero.traits().hasPiety ? after.piety : after.anger).least},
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
    const piety::Knowledge knowledge(readHeroAfterRoll(request, readVersion(request["version"])));
    return {
        {"chance", safeChanceAfter(knowledge, turns, trouble).least},
        {"turnsFor95", turnsUntilSafe(knowledge, 0.95, trouble).value()},
    };
}

QJsonObject answerGift(const JsonField& request)
{
    std::ignore = rulesOf(request); // the published rules are FIQHack's
    const GameVersion version = readVersion(request["version"]);
    if (!isNetHack(version)) {
        request["version"].refuse(JsonField::tr("3.4.3, 3.6.7 or 5.0.0; for FIQHack, ask piety.plan"));
    }
    const piety::State hero = readExactHero(request["hero"], version);
    request["corpse"].allowOnly({"name", "age", "nutritionLeft"});
    const piety::Corpse corpse = piety::readCorpse(request["corpse"], version);
    const piety::nethack::GiftForecast forecast(piety::Knowledge(hero), corpse);
    if (forecast.block() != piety::nethack::GiftBlock::None) {
        return {{"reachable", false}};
    }
    QJsonArray artifacts;
    for (const auto* artifact :
         piety::nethack::possibleGifts(hero, piety::nethack::worthTo(hero, corpse).value.least)) {
        artifacts << artifact->name;
    }
    return {
        {"reachable", true},       {"first", forecast.first().least},         {"chance", forecast.chance().least},
        {"mean", forecast.mean()}, {"p50", forecast.offeringsFor(0.5).least}, {"p90", forecast.offeringsFor(0.9).least},
        {"artifacts", artifacts},
    };
}

QJsonObject answerPietyRead(const JsonField& request)
{
    std::ignore = rulesOf(request); // the text came from the game
    const read::PietyProof found = provenBy(read::readPiety(read::plainLines(request["text"].text())));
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
        const piety::Event action = piety::readAction(item, GameVersion::FiqHack);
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
        {"piety.act", {"rules", "version", "hero", "place", "action"}, answerAct},
        {"piety.prayer",
         {"rules", "version", "after", "turns", "trouble", "crowned", "demigod", "gifts", "level", "artifacts",
          "timeout", "turn"},
         answerPrayer},
        {"piety.gift", {"rules", "version", "hero", "corpse"}, answerGift},
        {"piety.read", {"rules", "text"}, answerPietyRead},
        {"piety.plan", {"rules", "hero", "goal", "items", "gold"}, answerPlan},
    };
}

} // namespace yendor::app
