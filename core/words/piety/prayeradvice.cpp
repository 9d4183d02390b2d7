#include "core/words/piety/prayeradvice.h"

#include "core/piety/model/standing.h"
#include "core/piety/rules/nethack/rates.h"
#include "core/piety/rules/prayer.h"
#include "core/words/format.h"
#include "core/words/piety/nethackwords.h"
#include "core/words/piety/prayerdetails.h"

namespace yendor::piety::words {
namespace {

/// What may be amiss with the hero's standing, and the cheapest way to find out; empty if nothing is likely to be.
QString standingLine(const PrayerOutlook& outlook)
{
    QStringList doubts;
    for (const auto& [met, doubt] : {std::pair{outlook.piety, Text::tr("your god may be angry")},
                                     {outlook.luck, Text::tr("your Luck may be negative")},
                                     {outlook.record, Text::tr("your alignment may be negative")}}) {
        if (met.least < verySafe) {
            doubts << doubt;
        }
    }
    if (outlook.record.most <= 1 - fairlySafe) {
        return Text::tr("Your alignment is most likely negative. Kill hostile monsters to raise it.");
    }
    const bool onlyRecord = doubts.size() == 1 && outlook.record.least < verySafe;
    return doubts.isEmpty() ? QString()
                            : (onlyRecord ? Text::tr("%1. A stethoscope would show it.")
                                          : Text::tr("%1. An offering or enlightenment would show it."))
                                  .arg(format::capitalised(format::list(doubts)));
}

QString waitLine(const PrayerVerdict& verdict)
{
    QStringList parts;
    if (const qint64 turns = verdict.waitFairlySafe.value_or(0); turns > 0) {
        parts << (verdict.waitVerySafe == turns ? Text::tr("Wait %1.") : Text::tr("Wait %1 for 95%."))
                     .arg(format::turns(turns));
    }
    if (verdict.safeWith) {
        parts << (verdict.safeWith == Trouble::Major ? Text::tr("In major trouble it would be safe now.")
                                                     : Text::tr("In any trouble it would be safe now."));
    }
    return parts.isEmpty() ? standingLine(verdict.outlook) : parts.join(u' ');
}

QString stepOffLine(const PrayerVerdict& verdict)
{
    // The outlook judges the record as this altar's god would.
    PrayerOutlook offIt = verdict.outlook;
    offIt.record = {verdict.hero.record.least >= 0 ? 1.0 : 0.0, verdict.hero.record.most >= 0 ? 1.0 : 0.0};
    const QString besides =
        offIt.timeoutLowEnough.least < fairlySafe ? Text::tr("Even then it may be too soon.") : standingLine(offIt);
    return Text::tr("Step off it before you pray. %1").arg(besides).trimmed();
}

Advice refusal(const PrayerVerdict& verdict, Requirement obstacle)
{
    const QString god = verdict.hero.god().name();
    const auto no = [](const QString& why, const QString& way) { return Advice{Tone::Danger, why, {way}}; };
    switch (obstacle) {
    case Requirement::Place:
        return verdict.hero.outOfReach()
                   ? no(Text::tr("No: you are in Gehennom"), Text::tr("Leave it before you pray."))
                   : no(Text::tr("No: this is %1's altar").arg(verdict.hero.localGod().name()), stepOffLine(verdict));
    case Requirement::Piety:
    case Requirement::Anger:
        return no(Text::tr("No: %1 is angry").arg(god),
                  Text::tr("Waiting will not help. Offer at an altar of %1 until %1 seems mollified.").arg(god));
    case Requirement::Luck:
        return no(Text::tr("No: your Luck is negative"),
                  verdict.waitFairlySafe > 0
                      ? Text::tr("Wait %1, or make an offering to %2.").arg(format::turns(*verdict.waitFairlySafe), god)
                  : verdict.hero.luckItem == LuckItem::Cursed ? Text::tr("Drop or uncurse your luckstone.")
                                                              : Text::tr("Make an offering to %1.").arg(god));
    case Requirement::Record:
        return no(
            Text::tr("No: your alignment is negative"),
            (!verdict.hero.traits().hasPiety
                 ? Text::tr(
                       "Kill hostile monsters, or offer to %1 until the reply is no longer \"partially absolved\".")
                 : Text::tr("Kill hostile monsters, or offer to %1 until you feel absolved."))
                .arg(god));
    case Requirement::Timeout: break;
    }
    return no(Text::tr("No: it is too soon"), waitLine(verdict));
}

Advice placeAdvice(const PrayerVerdict& verdict)
{
    if (verdict.place.unnamed) {
        return {Tone::Warning,
                Text::tr("Only if this altar is your god's"),
                {Text::tr("Look at it with :, or step off it.")}};
    }
    if (verdict.place.mayBeGehennom) {
        return {
            Tone::Warning,
            Text::tr("Only if you are outside Gehennom"),
            {Text::tr("It starts at the Valley of the Dead, which may be above you. From 3.6 on, Ctrl-X shows it.")}};
    }
    return {Tone::Warning,
            Text::tr("Only if you have left that altar"),
            {Text::tr("It is another god's. Look at the floor with :.")}};
}

Advice unwatchedAdvice(const PrayerVerdict& verdict)
{
    const QString turn = format::number(verdict.unwatchedSince.value_or(1));
    if (verdict.safety == Safety::Unknown) {
        return {
            Tone::Warning,
            Text::tr("I can't tell yet"),
            {Text::tr("Some play after turn %1 was not seen. Did you pray, wish or offend your god in it?").arg(turn)}};
    }
    return {
        Tone::Warning,
        verdict.safety == Safety::Safe
            ? Text::tr("Safe, if you have not prayed since turn %1").arg(turn)
            : Text::tr("%1 safe, if you have not prayed since turn %2").arg(leastPercent(verdict.chance.least), turn),
        {Text::tr("The pastes do not join, so a prayer or a wish between them would be missing.")}};
}

Advice doubtAdvice(const PrayerVerdict& verdict)
{
    const auto unsure = [](const QString& why, const QString& way) { return Advice{Tone::Warning, why, {way}}; };
    const QString cannotTell = Text::tr("I can't tell yet");
    const bool hasHistory = verdict.hero.traits().stampsHistory;
    const Chance provided = verdict.outlook.safeProvided;
    switch (verdict.doubt) {
    case Doubt::NotCovered:
        return unsure(Text::tr("I can't tell for this game"),
                      Text::tr("Prayer in NetHack 3.2.2 is not covered. The nearest that is covered is 3.4.3."));
    case Doubt::GameOver: return {Tone::Neutral, Text::tr("This game is over")};
    case Doubt::Variant: return unsure(cannotTell, Text::tr("Which game is this? Choose it, or press v in the game."));
    case Doubt::Messages:
        return unsure(
            Text::tr("I can't see the game's messages"),
            Text::tr("A prayer would go unnoticed. Give the game a terminal in which its messages are in view."));
    case Doubt::Place: return placeAdvice(verdict);
    case Doubt::Unwatched: return unwatchedAdvice(verdict);
    case Doubt::LastPrayer:
        return unsure(cannotTell, hasHistory
                                      ? Text::tr("When did you last pray? In the game, Ctrl-X and then a shows it.")
                                      : Text::tr("When did you last pray? If you never have, #conduct shows it."));
    case Doubt::Turn:
        return verdict.turnHidden
                   ? unsure(Text::tr("I can't tell without the turn"),
                            Text::tr(
                                "Press O in the game and turn time on. OPTIONS=time in its options file keeps it on."))
                   : unsure(cannotTell, Text::tr("What turn is it?"));
    case Doubt::Reply:
        return unsure(cannotTell, Text::tr("I missed your god's last reply. Ctrl-P in the game shows it again."));
    case Doubt::Crown:
        return unsure(
            provided.most >= fairlySafe ? Text::tr("Safe, unless you are crowned or have killed the Wizard")
                                        : cannotTell,
            hasHistory
                ? Text::tr("A crown or the Wizard's death makes the wait far longer. Ctrl-X and then h shows both.")
                : Text::tr("A crown or the Wizard's death makes the wait far longer. Has either happened?"));
    case Doubt::Standing:
        if (provided.most >= fairlySafe || verdict.waitFairlySafe.value_or(0) == 0) {
            return unsure(Text::tr("Only if you are in good standing"), standingLine(verdict.outlook));
        }
        break;
    case Doubt::Timing:
    case Doubt::None: break;
    }
    const QString wait = waitLine(verdict);
    return unsure(verdict.chance.least >= fairlySafe / 2
                      ? Text::tr("Not yet: at least %1 safe").arg(leastPercent(verdict.chance.least))
                  : provided.least >= fairlySafe / 2
                      ? Text::tr("Not yet: %1 safe, in good standing").arg(leastPercent(provided.least))
                      : Text::tr("Don't count on it yet"),
                  wait.isEmpty() ? Text::tr("Offer to %1 until you feel reconciled.").arg(verdict.hero.god().name())
                                 : wait);
}

Advice formAdvice(const PrayerVerdict& verdict)
{
    if (verdict.hero.form == Form::Demon) {
        return {Tone::Danger,
                Text::tr("No: you are a demon"),
                {Text::tr("In this form you will pray only to a %1 god. Change back first.")
                     .arg(keyOf(verdict.hero.traits().demonsGod))}};
    }
    return {Tone::Danger,
            Text::tr("No: you are undead"),
            {verdict.outlook.wrongForm.most >= 1
                 ? Text::tr("A lawful god would force you out of that form, and hurt you. Change back first.")
                 : Text::tr("One time in 10, a neutral god would force you out of that form, and hurt you. Change back "
                            "first.")}};
}

QString sinceClause(const PrayerVerdict& verdict)
{
    return verdict.rolledOn > 0 ? Text::tr("you have not prayed, wished or offended since turn %1")
                                      .arg(format::number(*verdict.rolledOn))
                                : Text::tr("the ledger has every prayer, wish and offence");
}

Advice riskAdvice(const PrayerVerdict& verdict)
{
    const bool slight = verdict.chance.least < 0.01;
    return {verdict.safety == Safety::Risky ? Tone::Warning : Tone::Danger,
            slight ? (verdict.outlook.timeoutLowEnough.least < fairlySafe ? Text::tr("No: it is too soon")
                                                                          : Text::tr("No: you may be out of favour"))
                   : Text::tr("Not yet: %1 safe").arg(leastPercent(verdict.chance.least)),
            {verdict.doubt == Doubt::Reply ? doubtAdvice(verdict).details.value(0)
             : verdict.place.unnamed ? Text::tr("This altar may be another god's. Look at it with :, or step off it.")
                                     : waitLine(verdict)}};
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

Advice prayerAdvice(const PrayerVerdict& verdict)
{
    Advice advice;
    if (verdict.outlook.wrongForm.isPossible()) {
        return formAdvice(verdict);
    }
    if (verdict.safety == Safety::Unknown || (verdict.doubt != Doubt::None && verdict.doubt != Doubt::Reply)) {
        advice = doubtAdvice(verdict);
    } else if (verdict.safety == Safety::Safe) {
        advice = {verdict.chance.least >= verySafe ? Tone::Good : Tone::Warning,
                  verdict.chance.isCertain() ? Text::tr("Yes, it is safe")
                                             : Text::tr("Yes: %1 safe").arg(leastPercent(verdict.chance.least)),
                  {Text::tr("That assumes %1.").arg(sinceClause(verdict))}};
        if (const PrayerOutlook& outlook = verdict.outlook;
            outlook.trouble != Trouble::None && !outlook.fixesWorst.isCertain()) {
            advice.tone = outlook.fixesWorst.most < fairlySafe ? Tone::Warning : advice.tone;
            advice.details.prepend(helpText(outlook));
        }
    } else if (const auto obstacle = verdict.obstacle()) {
        advice = refusal(verdict, *obstacle);
    } else {
        advice = riskAdvice(verdict);
    }
    if (!verdict.hero.traits().hasPiety) {
        warnOfCrowning(advice, verdict);
    }
    // With piety unknown any prayer might crown, which is no news.
    if (const Chance crowning = verdict.outlook.crowning; crowning.isPossible() && verdict.hero.piety.least > 0) {
        advice.tone = std::max(advice.tone, Tone::Warning);
        advice.details << (crowning.isCertain() ? Text::tr("It will crown you, which sets piety to %1.")
                                                : Text::tr("It may crown you, which sets piety to %1."))
                              .arg(format::number(pietyAfterCrowning));
    }
    return advice;
}

QString vouchText(const PrayerVerdict& verdict)
{
    switch (verdict.doubt) {
    case Doubt::LastPrayer: return Text::tr("I have never prayed");
    case Doubt::Unwatched: return Text::tr("I have not prayed since");
    case Doubt::Standing: return Text::tr("I am in good standing");
    case Doubt::Crown: return Text::tr("Neither");
    default: return {};
    }
}

QStringList assumptionsOf(const PrayerVerdict& verdict)
{
    QStringList sentences;
    for (const Assumption assumption : verdict.assumes.values()) {
        switch (assumption) {
        case Assumption::NothingUnseen: sentences << format::capitalised(sinceClause(verdict)) + u'.'; break;
        case Assumption::NoAltar: sentences << Text::tr("You are on no altar, and not in Gehennom."); break;
        case Assumption::NoLuckItem: sentences << Text::tr("You carry no luckstone."); break;
        case Assumption::NoSilentOffence:
            sentences << Text::tr(
                "You have harmed no peaceful monster and broken no rule of Sokoban, unless the ledger says so.");
            break;
        case Assumption::FewArtifacts:
            sentences << Text::tr("At your last gift, at most %1 artifacts existed that the ledger does not count.")
                             .arg(nethack::unseenArtifacts);
            break;
        case Assumption::TroubleLasts:
            sentences << Text::tr("Any unseen trouble that you had when enlightened is still with you.");
            break;
        }
    }
    return sentences;
}

} // namespace yendor::piety::words
