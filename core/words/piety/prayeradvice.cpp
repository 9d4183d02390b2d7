#include "core/words/piety/prayeradvice.h"

#include "core/piety/prayer.h"
#include "core/piety/standing.h"
#include "core/words/format.h"

namespace yendor::piety::words {
namespace {

constexpr double fairlySafe = 0.95;
constexpr double verySafe = 0.99;

QStringList conditionsThatAre(Condition condition, const PrayerOutlook& outlook)
{
    QStringList names;
    for (const auto& [each, name] : {std::pair{outlook.luck, Text::tr("Luck")},
                                     {outlook.piety, Text::tr("piety")},
                                     {outlook.record, Text::tr("record")}}) {
        if (each == condition) {
            names << name;
        }
    }
    return names;
}

QString obstacleText(const State& hero, const PrayerOutlook& outlook)
{
    if (outlook.place == Condition::Failed) {
        return hero.outOfReach() ? Text::tr("you are in Gehennom") : Text::tr("you are on another god's altar");
    }
    const QStringList failed = conditionsThatAre(Condition::Failed, outlook);
    return failed.isEmpty() ? Text::tr("it is too soon")
                            : (failed.size() == 1 ? Text::tr("your %1 is negative") : Text::tr("your %1 are negative"))
                                  .arg(format::list(failed));
}

QString waitingLine(const Knowledge& now, Trouble trouble)
{
    const auto fairly = turnsUntilSafe(now, fairlySafe, trouble);
    const auto very = turnsUntilSafe(now, verySafe, trouble);
    if (!fairly || !very || *very == 0) {
        return {};
    }
    if (*fairly == 0 || fairly == very) {
        return Text::tr("%1 safe in %2.").arg(chanceText(safeChanceAfter(now, *very, trouble)), format::turns(*very));
    }
    return Text::tr("95% safe in %1, and 99% in %2.").arg(format::turns(*fairly), format::turns(*very));
}

QString punishmentName(Punishment punishment)
{
    switch (punishment) {
    case Punishment::Warning: return Text::tr("nothing worse");
    case Punishment::LostLevel: return Text::tr("a lost level");
    case Punishment::Curses: return Text::tr("cursed items");
    case Punishment::BallAndChain: return Text::tr("a ball and chain");
    case Punishment::Minion: return Text::tr("a hostile minion");
    case Punishment::Smiting: break;
    }
    return Text::tr("smiting that can kill");
}

} // namespace

QString waitText(const Knowledge& now, double share, Trouble trouble)
{
    if (const auto turns = turnsUntilSafe(now, share, trouble)) {
        return *turns == 0 ? Text::tr("now") : format::turns(*turns);
    }
    constexpr qint64 anAge = 1'000'000;
    return safeChanceAfter(now, anAge, trouble).most >= share ? Text::tr("unknown") : Text::tr("never");
}

Advice prayerAdvice(const Knowledge& now, const PrayerOutlook& outlook)
{
    const State hero = now.summary();
    const Chance safe = outlook.safeProvided;
    const QString trouble = troubleName(outlook.trouble).toLower();
    Advice advice{safe.least >= verySafe ? Tone::Good : safe.least >= fairlySafe ? Tone::Warning : Tone::Danger};
    if (!safe.isPossible()) {
        advice.headline = Text::tr("Do not pray: %1.").arg(obstacleText(hero, outlook));
    } else if (safe.least == 0 && safe.most >= 1) {
        advice = {Tone::Warning,
                  Text::tr("There is no telling whether prayer is safe."),
                  {Text::tr("Say when you last prayed: Ctrl-X, then a, shows it in the game.")}};
    } else if (const QStringList unknown = conditionsThatAre(Condition::Unknown, outlook); !unknown.isEmpty()) {
        advice.tone = std::max(advice.tone, Tone::Warning);
        advice.headline = (unknown.size() == 1 ? Text::tr("Prayer with %1 is %2 safe, if your %3 is not negative.")
                                               : Text::tr("Prayer with %1 is %2 safe, if your %3 are not negative."))
                              .arg(trouble, chanceText(safe), format::list(unknown));
    } else {
        advice.headline = safe.isCertain() ? Text::tr("Prayer with %1 is safe now.").arg(trouble)
                                           : Text::tr("Prayer with %1 is %2 safe now.").arg(trouble, chanceText(safe));
    }
    advice.details << waitingLine(now, outlook.trouble);
    if (outlook.place == Condition::Unknown) {
        advice.details << Text::tr(
            "Whose altar this is now is not known. In the ledger, record what the game said to your offering.");
    }
    if (outlook.crowning.isPossible()) {
        advice.tone = std::max(advice.tone, Tone::Warning);
        advice.details << (outlook.crowning.isCertain() ? Text::tr("It will crown you.")
                                                        : Text::tr("It may crown you."))
                              + Text::tr(" That drops piety from %1 to %2, and your next gift needs %3.")
                                    .arg(format::range(hero.piety), format::number(pietyAfterCrowning),
                                         format::range(hero.nextGiftAtOrBeyond())
                                             + Text::tr(", or twice that if an object comes with the crown"));
    }
    return advice;
}

QString successText(const State& hero, const PrayerOutlook& outlook)
{
    if (!outlook.safe.isPossible()) {
        return {};
    }
    QStringList parts;
    if (outlook.trouble == Trouble::None) {
        parts << Text::tr("There is nothing to fix.");
    } else {
        parts << Text::tr("Chance that it fixes your worst trouble: %1; every trouble: %2.")
                     .arg(chanceText(outlook.fixesWorst), chanceText(outlook.fixesAll));
    }
    if (outlook.crowning.isPossible()) {
        parts << Text::tr("Chance of crowning: %1.").arg(chanceText(outlook.crowning));
    } else {
        parts << (hero.crowned ? Text::tr("Piety does not change.")
                               : Text::tr("It cannot crown you, and piety does not change."));
    }
    return (parts << Text::tr("A new timeout is rolled.")).join(u' ');
}

QString failureText(const State& hero, const PrayerOutlook& outlook)
{
    QStringList parts;
    const QStringList doubtful =
        conditionsThatAre(Condition::Failed, outlook) + conditionsThatAre(Condition::Unknown, outlook);
    if (!doubtful.isEmpty() && !hero.outOfReach() && !hero.onForeignAltar()) {
        parts << Text::tr("Negative %1 brings wrath however long you have waited, but costs no luck or piety.")
                     .arg(doubtful.join(Text::tr(" or ")));
    }
    if (outlook.pietyIfTooSoon) {
        parts << (outlook.pietyIfTooSoon->hasMost()
                      ? Text::tr("A prayer too soon costs 3 luck and takes piety to %1.")
                            .arg(format::range(*outlook.pietyIfTooSoon))
                      : Text::tr("A prayer too soon costs 3 luck and from 1,000 to 5,000 piety."));
    }
    if (hero.onForeignAltar() && !hero.outOfReach()) {
        parts << Text::tr("At best, your record turns negative and you get no help.");
    }
    if (outlook.severity) {
        parts << wrathText(*outlook.severity);
    }
    return parts.join(u' ');
}

QString wrathText(Range severity)
{
    if (punishmentChance(Punishment::Warning, severity).isCertain()) {
        return Text::tr("Wrath takes your divine protection, but does no other harm.");
    }
    QStringList punishments;
    for (const Punishment punishment : valuesOf<Punishment>()) {
        if (const Chance chance = punishmentChance(punishment, severity); chance.isPossible()) {
            punishments << Text::tr("%1 (%2)").arg(punishmentName(punishment), chanceText(chance));
        }
    }
    return Text::tr("Wrath takes your divine protection and brings %1.").arg(punishments.join(Text::tr(", or ")));
}

QString timeoutDoubt(const Ledger& ledger, const Knowledge& now)
{
    const auto runOut = [](const Knowledge& knowledge) {
        return knowledge.chance([](const State& state) { return state.timeout.chanceAtMost(0); });
    };
    if (!ledger.recalled) {
        return ledger.assumesNoPrayer() && runOut(now).isPossible()
                   ? Text::tr("This is for a hero who has never prayed. If you have, set the starting hero's timeout.")
                   : QString();
    }
    return runOut(recalling(now, ledger, *ledger.recalled)).least >= runOut(now).least
               ? QString()
               : Text::tr("On the Prayer page you gave \"%1\", %2 ago, which the ledger lacks. Add it as a row, or as "
                          "the starting hero's timeout.")
                     .arg(occasionName(ledger.recalled->occasion), format::turns(ledger.recalled->turns));
}

void addDoubt(Advice& advice, const QString& doubt)
{
    if (!doubt.isEmpty()) {
        advice.tone = std::max(advice.tone, Tone::Warning);
        advice.headline = Text::tr("By the ledger alone: %1").arg(advice.headline);
        advice.details.prepend(doubt);
    }
}

QStringList prayerWorking(const State& hero, const PrayerOutlook& outlook, Rules rules)
{
    return {
        Text::tr(
            "Prayer with %1 is safe if the timeout is at most %2, Luck, piety and record are not negative, and you "
            "are neither in Gehennom nor on another god's altar.")
            .arg(troubleName(outlook.trouble).toLower())
            .arg(toleratedTimeout(outlook.trouble)),
        Text::tr("The timeout is now %1. The chance that it is at most %2 is %3.")
            .arg(format::range(hero.timeout.bounds()), format::number(toleratedTimeout(outlook.trouble)),
                 chanceText(outlook.timeoutLowEnough)),
        Text::tr(
            "A prayer rolls rnz(350), plus rnz(1000) for being crowned and again after the Wizard's death or the "
            "invocation. Wrath rolls rnz(300), and a gift rnz(300 + 50 × earlier artifacts). All 20,000 cases of a "
            "roll are counted, less the turns and offerings since, and less those that a message rules out."),
        Text::tr(
            "Help is a grade from 1 to Luck + 2, or + 3 on an altar and + 4 in a temple; Luck is %1. Grade 1 fixes "
            "the worst major trouble, 3 the worst of any kind, and 4, which needs an altar, all. A record under 4 "
            "gets grade 1 at best.")
            .arg(format::range(hero.totalLuck())),
        Text::tr("Not covered: praying in the form of a demon or of the undead."),
        sourceLine(rules, "pray.c, can_pray(), pleased() and angrygods()"),
    };
}

QStringList troubleGuide()
{
    return {
        Text::tr(
            "Major: low hit points (5 or fewer, or a seventh of the maximum or less), Weak or Fainting, stoning, "
            "sliming, strangling, sinking in lava, deadly illness, turning into a zombie, lycanthropy, being "
            "cancelled, being walled in, unusable hands, a cursed blindfold, cursed levitation, a cursed weapon of "
            "mercy, or being Overtaxed with Strength down by more than 3."),
        Text::tr(
            "Minor: Hungry, blind for a time, stunned, confused, hallucinating, wounded legs, a drained attribute, "
            "a ball and chain, anything cursed that you wear, a welded weapon, or a cursed loadstone, luckstone or "
            "saddle."),
    };
}

} // namespace yendor::piety::words
