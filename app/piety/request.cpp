#include "app/piety/request.h"

#include "core/common/limits.h"
#include "core/common/versionname.h"
#include "core/piety/ledger/ledger.h"
#include "core/piety/model/artifacts.h"
#include "core/piety/model/eventjson.h"
#include "core/piety/rules/nethack/rules.h"
#include "core/piety/rules/rulebook.h"

#include <bit>

namespace yendor::app {
namespace {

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
piety::Hero readOrigin(const JsonField& field, GameVersion version)
{
    piety::Hero hero;
    hero.setVersions({version});
    hero.setRole(piety::readRole(field["role"], hero.role));
    const auto& origins = factsOf(hero.role, version).origins;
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

void readNetHackFields(const JsonField& field, piety::State& hero)
{
    const QList<piety::nethack::Artifact>& artifacts = piety::nethack::allArtifacts();
    QStringList names;
    std::ranges::transform(artifacts, std::back_inserter(names), &piety::nethack::Artifact::name);
    for (const JsonField& name : field["existing"].items(piety::mostArtifacts)) {
        hero.artifactsNamed |= artifacts.at(name.indexIn(names, JsonField::tr("the name of an artifact"))).bit;
    }
    const int named = std::popcount(hero.artifactsNamed);
    hero.artifactsMade = Range::exactly(field["artifacts"].integer(named, piety::mostArtifacts, named));
    hero.anger = Range::exactly(field["anger"].integer(0, limits::amount, 0));
    if (const Alignment first = field["startingAlignment"].choice(hero.alignment); first != hero.alignment) {
        hero.convertedFrom = first;
    }
    hero.vegetarian = field["vegetarian"].flag();
}

void refuseIfGiven(const JsonField& request, std::initializer_list<const char*> keys, const QString& why)
{
    for (const char* key : keys) {
        if (request[key].isGiven()) {
            request[key].refuse(why);
        }
    }
}

} // namespace

GameVersion readVersion(const JsonField& field)
{
    const GameVersion version = versionIn(field).value_or(GameVersion::FiqHack);
    if (version == GameVersion::NetHack322) {
        field.refuse(
            JsonField::tr("3.4.3, 3.6.7, 5.0.0 or fiqhack: prayer in 3.2.2 is not covered, and 3.4.3 is the nearest"));
    }
    return version;
}

piety::State readExactHero(const JsonField& field, GameVersion version)
{
    field.allowOnly(QStringList{"role", "race", "alignment", "god", "level", "turn"}
                    + (isNetHack(version)
                           ? QStringList{"anger", "artifacts", "existing", "startingAlignment", "vegetarian"}
                           : QStringList{"piety"})
                    + QStringList{"timeout", "record", "luck", "luckBonus", "gifts", "crowned"});
    piety::Hero hero = readOrigin(field, version);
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
    piety::State state = hero.state();
    if (isNetHack(version)) {
        readNetHackFields(field, state);
    }
    return state;
}

void refuseNetHackFields(const JsonField& request)
{
    refuseIfGiven(request, {"level", "artifacts", "timeout", "turn"},
                  JsonField::tr("left out, unless the version is one of NetHack's"));
}

piety::State readHeroAfterRoll(const JsonField& request, GameVersion version, std::optional<piety::TimeoutCause> usual)
{
    piety::State hero{.crowned = request["crowned"].flag(), .demigod = request["demigod"].flag(), .version = version};
    if (!isNetHack(version)) {
        refuseNetHackFields(request);
        hero.gifts = Range::exactly(request["gifts"].integer(0, limits::gifts, 0) + 1);
        rollTimeout(hero, request["after"].choice<piety::TimeoutCause>());
        return hero;
    }
    refuseIfGiven(request, {"gifts"}, JsonField::tr("left out for NetHack, where artifacts takes its place"));
    hero.level = Range::exactly(request["level"].integer(limits::leastLevel, limits::mostLevel, 1));
    hero.turn = Range::exactly(request["turn"].integer(0, limits::amount, 1));
    hero.artifactsMade = Range::exactly(request["artifacts"].integer(0, piety::mostArtifacts, 0) + 1);
    hero.timeout = piety::Timeout(Range::exactly(request["timeout"].integer(0, limits::amount, 0)));
    const QStringList occasions = keysOf<piety::TimeoutCause>() << "tooSoon";
    const qsizetype after =
        usual && !request["after"].isGiven() ? static_cast<qsizetype>(*usual) : request["after"].indexIn(occasions);
    const bool tooSoon = after == occasions.size() - 1;
    if (tooSoon) {
        piety::nethack::prolongTimeout(hero);
    }
    rollTimeout(hero, tooSoon ? piety::TimeoutCause::Wrath : static_cast<piety::TimeoutCause>(after));
    return hero;
}

} // namespace yendor::app
