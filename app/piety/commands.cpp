#include "app/piety/request.h"
#include "app/toolcommands.h"
#include "core/common/limits.h"
#include "core/piety/model/eventjson.h"
#include "core/piety/model/standing.h"
#include "core/words/format.h"
#include "core/words/piety/ledgeradvice.h"
#include "core/words/piety/prayeradvice.h"

namespace yendor::app {
namespace {

using piety::words::Text;

piety::Hero heroFromOptions(const JsonField& request)
{
    piety::Hero hero{.level = limits::mostLevel};
    const piety::Role role = piety::readRole(request["role"], hero.role);
    if (role == piety::Role::Priest) {
        request["role"].refuse(Text::tr("the role whose gods the Priest has"));
    }
    hero.setRole(role);
    hero.setAlignment(request["alignment"].choice(hero.alignment));
    hero.gifts = request["gifts"].integer(0, limits::gifts, 0);
    hero.crowned = request["crowned"].flag();
    hero.demigod = request["demigod"].flag();
    return hero;
}

QString describeStanding(const JsonField& request)
{
    const Rules rules = request["rules"].choice(Rules::Game);
    piety::Hero hero = heroFromOptions(request);
    hero.piety = Range::exactly(request["piety"].integer(-limits::amount, limits::amount));
    Advice advice = piety::words::standingAdvice(hero.state(), rules);
    advice.details = advice.details.first().split(" · ");
    advice.details.prepend(
        Text::tr("That message means %1.").arg(format::range(piety::bandOf(hero.piety.least, rules).piety)));
    if (rules == Rules::Game) {
        advice.details << Text::tr("A gift also needs level %1 and luck of 0 or more; a crowning, a record of %2.")
                              .arg(piety::giftLevel)
                              .arg(piety::crownRecord);
    }
    return advice.text() + u'\n';
}

/// The chance now and the waits, for each kind of trouble.
QString prayerTable(const piety::Knowledge& now, int turns, const QString& after)
{
    using namespace piety;
    using namespace piety::words;
    QString text = Text::tr("%1 after %2:\n\n").arg(format::turns(turns), after);
    const auto addLine = [&](const QString& trouble, const QString& safe, const QString& soon, const QString& later) {
        text += QStringLiteral("%1%2%3%4\n").arg(trouble, -14).arg(safe, 10).arg(soon, 16).arg(later, 16);
    };
    addLine({}, Text::tr("Safe now"), Text::tr("95% in"), Text::tr("99% in"));
    for (const Trouble trouble : valuesOf<Trouble>()) {
        addLine(troubleName(trouble), chanceText(safeChanceNow(now, trouble)), waitText(now, 0.95, trouble),
                waitText(now, 0.99, trouble));
    }
    return text;
}

QStringList occasionPhrases()
{
    return {Text::tr("the start of the game"), Text::tr("a prayer"), Text::tr("a gift"), Text::tr("a god's wrath"),
            Text::tr("a prayer too soon")};
}

QString describeNetHackPrayer(const JsonField& request, GameVersion version)
{
    using namespace piety;
    const QStringList keys = keysOf<TimeoutCause>() << "tooSoon";
    const qsizetype after =
        request["after"].isGiven() ? request["after"].indexIn(keys) : static_cast<qsizetype>(TimeoutCause::Prayer);
    const int turns = request["turns"].integer(0, limits::amount);
    State hero = readHeroAfterRoll(request, version, TimeoutCause::Prayer);
    hero.passTurns(Range::exactly(turns));

    QString text =
        Text::tr("In NetHack %1, ").arg(keyOf(version)) + prayerTable(Knowledge(hero), turns, occasionPhrases()[after]);
    text += Text::tr("\nThis holds if your god is not angry, Luck and alignment are not negative, you have\n"
                     "made no wish since, and you are neither in Gehennom nor on another god's altar.\n");
    if (after >= static_cast<qsizetype>(TimeoutCause::Wrath)) {
        text += Text::tr("After wrath your god usually is angry, and only an offering mends that.\n");
        if (version == GameVersion::NetHack500 && !request["timeout"].isGiven()) {
            text += Text::tr("It takes the timeout before that to be 0. Any more lasts: give it as --timeout.\n");
        }
    } else if (after == static_cast<qsizetype>(TimeoutCause::Gift) && !request["artifacts"].isGiven()) {
        text += Text::tr("It is longer if any --artifacts had been made before the gift.\n");
    } else if (after == static_cast<qsizetype>(TimeoutCause::Prayer) && !hero.crowned && !hero.demigod) {
        text += Text::tr("It is far longer if --crowned, or a --demigod.\n");
    }
    return text;
}

QString describePrayer(const JsonField& request)
{
    using namespace piety;
    if (const GameVersion version = readVersion(request["version"]); isNetHack(version)) {
        return describeNetHackPrayer(request, version);
    }
    refuseNetHackFields(request);
    Hero hero = heroFromOptions(request);
    const Since since{request["after"].choice(TimeoutCause::Prayer), request["turns"].integer(0, limits::amount)};
    if (since.occasion == TimeoutCause::Gift) {
        hero.gifts = request["gifts"].integer(1, limits::gifts, 1);
    }
    hero.timeout = since;
    const Knowledge now(hero.state());

    QString text =
        Text::tr("In FIQHack, ") + prayerTable(now, since.turns, occasionPhrases()[static_cast<int>(since.occasion)]);
    text += Text::tr("\nThis holds if Luck, piety and record are not negative, you have made no wish\n"
                     "since, and you are neither in Gehennom nor on another god's altar.\n");
    if (since.occasion == TimeoutCause::Wrath) {
        text += Text::tr("After wrath, Luck or piety usually is negative, and waiting does not mend piety.\n");
    } else if (since.occasion == TimeoutCause::Prayer && !hero.crowned && !hero.demigod) {
        text += Text::tr("It is far longer if --crowned, or a --demigod.\n");
    }
    return text;
}

} // namespace

QList<Command> pietyCommands()
{
    const CommandOption gifts{"gifts", "count", Text::tr("The gifts that you have had.")};
    const CommandOption crowned{"crowned", {}, Text::tr("You have been crowned.")};
    return {
        {
            .name = "piety",
            .argument = "piety",
            .description = Text::tr("Print FIQHack's message for this much piety, and how far the next gift is."),
            .options = {gifts,
                        crowned,
                        {"role", "role", Text::tr("Names the god; Valkyrie by default.")},
                        {"alignment", "alignment", Text::tr("lawful (the default), neutral or chaotic.")},
                        {"rules", "rules", Text::tr("game (the default) or published.")}},
            .run = describeStanding,
        },
        {
            .name = "pray",
            .argument = "turns",
            .description = Text::tr("Print how safe prayer is, this many turns after the last."),
            .options = {{"version", "version", Text::tr("3.4.3, 3.6.7, 5.0.0 or fiqhack (the default).")},
                        {"after", "event",
                         Text::tr("prayer (the default), gift, wrath or start; in NetHack also tooSoon.")},
                        gifts,
                        crowned,
                        {"demigod", {}, Text::tr("You had killed the Wizard of Yendor or done the invocation.")},
                        {"level", "level", Text::tr("NetHack: your experience level then.")},
                        {"artifacts", "count", Text::tr("NetHack: the artifacts made before the gift.")},
                        {"timeout", "turns", Text::tr("NetHack 5.0.0: the timeout just before the wrath.")},
                        {"turn", "turn", Text::tr("NetHack 5.0.0: the turn of the prayer, if it was after 100,000.")}},
            .run = describePrayer,
        },
    };
}

} // namespace yendor::app
