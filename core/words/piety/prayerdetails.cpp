#include "core/words/piety/prayerdetails.h"

#include "core/piety/model/standing.h"
#include "core/piety/rules/nethack/rates.h"
#include "core/piety/rules/prayer.h"
#include "core/words/format.h"
#include "core/words/piety/nethackwords.h"

#include <ranges>

namespace yendor::piety::words {
namespace {

QString timeoutState(const ConditionCheck& check)
{
    return check.now.isExact()       ? format::range(check.now)
           : check.met.isCertain()   ? Text::tr("low enough")
           : !check.met.isPossible() ? Text::tr("too high")
           : check.met.least < 0.01  ? Text::tr("may be too high")
                                     : Text::tr("%1 likely to be low enough").arg(leastPercent(check.met.least));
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

QString leastPercent(double chance)
{
    return Text::tr("%1%").arg(std::min(99, static_cast<int>(chance * 100)));
}

ConditionWords wordsFor(const ConditionCheck& check, const PrayerVerdict& verdict)
{
    const Tone tone = !check.met.isPossible()       ? Tone::Danger
                      : check.assumed               ? Tone::Neutral
                      : check.met.least >= verySafe ? Tone::Good
                                                    : Tone::Warning;
    const bool open = check.met.least == 0 && check.met.most >= 1;
    const QString standing = check.now.isExact()      ? format::range(check.now)
                             : open                   ? Text::tr("unknown")
                             : check.met.isCertain()  ? Text::tr("good")
                             : check.met.isPossible() ? Text::tr("may be negative")
                                                      : Text::tr("negative");
    const QString atLeastZero = Text::tr("Must be 0 or more, and is %1.").arg(format::range(check.now));
    switch (check.requirement) {
    case Requirement::Timeout:
        return {tone, Text::tr("Timeout"), open ? Text::tr("unknown") : timeoutState(check),
                Text::tr("Must be at most %1, and is %2.")
                    .arg(format::number(check.allowed.most), format::range(check.now))};
    case Requirement::Luck: return {tone, Text::tr("Luck"), standing, atLeastZero};
    case Requirement::Piety: return {tone, Text::tr("Piety"), standing, atLeastZero};
    case Requirement::Anger:
        return {tone, Text::tr("Anger"),
                open                     ? Text::tr("unknown")
                : check.met.isCertain()  ? Text::tr("none")
                : check.met.isPossible() ? Text::tr("perhaps some")
                                         : format::range(check.now),
                Text::tr("Must be 0, and is %1.").arg(format::range(check.now))};
    case Requirement::Record: return {tone, Text::tr("Alignment"), standing, atLeastZero};
    case Requirement::Place: break;
    }
    return {tone, Text::tr("Place"),
            check.assumed ? Text::tr("no altar known") : placeText(verdict.place, verdict.hero.pantheon),
            Text::tr("Not in Gehennom, and not on another god's altar.")};
}

QString helpText(const PrayerOutlook& outlook)
{
    const Chance fixes = outlook.fixesWorst;
    if (outlook.trouble == Trouble::None) {
        return Text::tr("There is nothing to fix.");
    }
    if (fixes.isCertain()) {
        return outlook.fixesAll.isCertain() ? Text::tr("It fixes every trouble.")
                                            : Text::tr("It fixes your worst trouble.");
    }
    if (outlook.trouble == Trouble::Major && fixes.most >= 1) {
        return Text::tr("It fixes your trouble if your alignment is above 0. At 0, it does so about half the time.");
    }
    return !fixes.isPossible() ? Text::tr("It will not fix your trouble.")
           : fixes.least < slightChance
               ? Text::tr("It may not fix your trouble.")
               : Text::tr("The chance that it fixes your worst trouble is %1.").arg(chanceText(fixes));
}

QString outcomeText(const PrayerVerdict& verdict)
{
    QStringList paragraphs;
    if (const QString success = successText(verdict); !success.isEmpty()) {
        paragraphs << (verdict.chance.isCertain() ? success : Text::tr("If it is safe: %1").arg(success));
    }
    if (const QString failure = failureText(verdict); !failure.isEmpty()) {
        paragraphs << (verdict.chance.isPossible() ? Text::tr("If not: %1").arg(failure) : failure);
    }
    return verdict.byTrouble.isEmpty() ? QString() : paragraphs.join("\n\n");
}

QString successText(const PrayerVerdict& verdict)
{
    const PrayerOutlook& outlook = verdict.outlook;
    if (!outlook.safe.isPossible()) {
        return {};
    }
    QStringList parts{helpText(outlook)};
    if (!outlook.crowning.isPossible() && !verdict.hero.crowned && verdict.hero.piety.least >= crownPiety) {
        parts << Text::tr("It cannot crown you.");
    }
    if (!verdict.hero.traits().hasPiety) {
        parts << netHackRewards(verdict);
    }
    return (parts << Text::tr("A new timeout is rolled.")).join(u' ');
}

QString failureText(const PrayerVerdict& verdict)
{
    const State& hero = verdict.hero;
    QStringList parts;
    if (verdict.outlook.pietyIfTooSoon) {
        parts << Text::tr("Too soon, it costs 3 luck and 1,000 to 5,000 piety, which may anger %1.")
                     .arg(hero.god().name());
        if (verdict.outlook.pietyIfTooSoon->most < 0 || !hero.traits().hasPiety) {
            parts.last() = Text::tr("Too soon, it costs 3 luck and angers %1.").arg(hero.god().name());
        }
    }
    if (hero.onForeignAltar() && !hero.outOfReach()) {
        parts << (!hero.traits().penaltyClearsRecord
                      ? Text::tr("At best, you lose alignment and get no help. Water on this altar would be cursed.")
                      : Text::tr("At best, your alignment turns negative and you get no help."));
    }
    if (verdict.outlook.severity) {
        parts << wrathText(*verdict.outlook.severity);
    }
    return parts.join(u' ');
}

QString wrathText(Range severity)
{
    if (punishmentChance(Punishment::Warning, severity).isCertain()) {
        return Text::tr("Wrath takes your divine protection, but does no other harm.");
    }
    if (!severity.isExact()) {
        constexpr auto all = valuesOf<Punishment>();
        const auto worstFirst = std::views::reverse(all);
        const auto worst = std::ranges::find_if(
            worstFirst, [&](Punishment each) { return punishmentChance(each, severity).isPossible(); });
        return Text::tr("Wrath takes your divine protection, and at worst brings %1.").arg(punishmentName(*worst));
    }
    QStringList punishments;
    for (const Punishment punishment : valuesOf<Punishment>()) {
        if (const Chance chance = punishmentChance(punishment, severity);
            chance.isPossible() && punishment != Punishment::Warning) {
            punishments << Text::tr("%1 (%2)").arg(punishmentName(punishment), chanceText(chance));
        }
    }
    return Text::tr("Wrath takes your divine protection. It may also bring %1.")
        .arg(punishments.join(Text::tr(", or ")));
}

QStringList prayerWorking(const PrayerVerdict& verdict, Rules rules)
{
    const State& hero = verdict.hero;
    const PrayerOutlook& outlook = verdict.outlook;
    QStringList estimates;
    for (std::size_t index = 0; const Estimate& estimate : allEstimates()) {
        if (verdict.estimates.test(index++)) {
            estimates << Text::tr("No rule gives the chance that %1, so it is taken to be %2. %3")
                             .arg(estimate.claim, chanceText(Chance::exactly(estimate.chance)), estimate.reason);
        }
    }
    if (!hero.traits().hasPiety) {
        return estimates + netHackPrayerWorking(verdict);
    }
    return estimates
           + QStringList{
               Text::tr("Prayer with %1 is safe if the timeout is at most %2, Luck, piety and record are not negative, "
                        "and you "
                        "are neither in Gehennom nor on another god's altar.")
                   .arg(troubleName(outlook.trouble).toLower())
                   .arg(toleratedTimeout(outlook.trouble)),
               Text::tr("The timeout is now %1. The chance that it is at most %2 is %3.")
                   .arg(format::range(hero.timeout.bounds()), format::number(toleratedTimeout(outlook.trouble)),
                        chanceText(outlook.timeoutLowEnough)),
               Text::tr(
                   "A prayer rolls rnz(350), plus rnz(1000) for being crowned and again after the Wizard's death or "
                   "the "
                   "invocation. Wrath rolls rnz(300), and a gift rnz(300 + 50 × earlier artifacts). All 20,000 cases "
                   "of a "
                   "roll are counted, less the turns and offerings since, and less those that a message rules out."),
               Text::tr("Help is a grade from 1 to Luck + 2, or + 3 on an altar and + 4 in a temple; Luck is %1. Grade "
                        "1 fixes "
                        "the worst major trouble, 3 the worst of any kind, and 4, which needs an altar, all. A record "
                        "under 4 "
                        "gets grade 1 at best.")
                   .arg(format::range(hero.totalLuck())),
               sourceLine(rules, "pray.c, can_pray(), pleased() and angrygods()"),
           };
}

QStringList troubleGuide(std::optional<int> maxHp)
{
    return {
        Text::tr(
            "Major: low hit points (%1), Weak or Fainting, stoning, "
            "sliming, strangling, sinking in lava, deadly illness, turning into a zombie, lycanthropy, being "
            "cancelled, being walled in, unusable hands, a cursed blindfold, cursed levitation, a cursed weapon of "
            "mercy, or being Overtaxed with Strength down by more than 3.")
            .arg(maxHp ? Text::tr("for you, %1 or fewer").arg(lowHitPoints(*maxHp))
                       : Text::tr("5 or fewer, or a seventh of the maximum or less")),
        Text::tr(
            "Minor: Hungry, blind for a time, stunned, confused, hallucinating, wounded legs, a drained attribute, "
            "a ball and chain, anything cursed that you wear, a welded weapon, or a cursed loadstone, luckstone or "
            "saddle."),
    };
}

} // namespace yendor::piety::words
