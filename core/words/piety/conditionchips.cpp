#include "core/words/piety/conditionchips.h"

#include "core/words/format.h"

namespace yendor::piety::words {
namespace {

/// The end of the range that decides the condition.
QString figureChip(const QString& name, const ConditionCheck& check)
{
    if (check.now.isExact()) {
        return Text::tr("%1 %2").arg(name, format::number(check.now.least));
    }
    if (check.now.least >= 0) {
        return Text::tr("%1 %2 or more").arg(name, format::number(check.now.least));
    }
    return (!check.met.isPossible()            ? Text::tr("%1 negative")
            : check.met.most <= 1 - fairlySafe ? Text::tr("%1 likely negative")
            : check.met.least >= fairlySafe    ? Text::tr("%1 likely good")
            : check.met.least > 0              ? Text::tr("%1 in doubt")
                                               : Text::tr("%1 not known"))
        .arg(name);
}

QString timeoutChip(const ConditionCheck& check, const PrayerVerdict& verdict)
{
    if (check.now.isExact()) {
        return check.now.least == 0 ? Text::tr("No timeout")
                                    : Text::tr("Timeout %1").arg(format::number(check.now.least));
    }
    if (verdict.rolledOn && verdict.hero.turn.isExact() && verdict.hero.rolledOn.isExact()) {
        const qint64 ago = verdict.hero.turn.least - *verdict.rolledOn;
        return ago == 0 ? Text::tr("Timeout just set") : Text::tr("Timeout set %1 ago").arg(format::turns(ago));
    }
    return check.met.least >= fairlySafe ? Text::tr("Timeout likely over")
           : check.met.least > 0         ? Text::tr("Timeout may be left")
           : check.met.isPossible()      ? Text::tr("Timeout not known")
                                         : Text::tr("Timeout too high");
}

Advice chipOf(const ConditionCheck& check, const PrayerVerdict& verdict)
{
    const Tone tone = !check.met.isPossible() ? Tone::Danger : check.met.least >= verySafe ? Tone::Good : Tone::Warning;
    const QString notNegative = Text::tr("It must be 0 or more.");
    switch (check.requirement) {
    case Requirement::Timeout:
        return {tone,
                timeoutChip(check, verdict),
                {Text::tr("The prayer timeout must be at most %1.").arg(check.allowed.most)}};
    case Requirement::Luck: return {tone, figureChip(Text::tr("Luck"), check), {notNegative}};
    case Requirement::Piety: return {tone, figureChip(Text::tr("Piety"), check), {notNegative}};
    case Requirement::Record: return {tone, figureChip(Text::tr("Alignment"), check), {notNegative}};
    case Requirement::Anger:
        return {tone,
                format::capitalised((tone == Tone::Good      ? Text::tr("%1 is calm")
                                     : tone == Tone::Warning ? Text::tr("%1 may be angry")
                                                             : Text::tr("%1 is angry"))
                                        .arg(verdict.hero.god().name())),
                {Text::tr("Your god must not be angry.")}};
    case Requirement::Place: break;
    }
    return {tone,
            verdict.hero.outOfReach()     ? Text::tr("In Gehennom")
            : verdict.place.mayBeGehennom ? Text::tr("Perhaps in Gehennom")
            : tone == Tone::Danger        ? Text::tr("On another god's altar")
                                          : Text::tr("Perhaps on another god's altar"),
            {Text::tr("You must be neither in Gehennom nor on another god's altar.")}};
}

} // namespace

QList<Advice> conditionChips(const PrayerVerdict& verdict)
{
    QList<Advice> chips;
    for (const ConditionCheck& check : verdict.conditions) {
        // Another god judges the record in a way of their own, and refuses the prayer in any case.
        const bool isMoot = check.requirement == Requirement::Record && check.allowed.least != 0;
        if (!isMoot && (check.requirement != Requirement::Place || !check.met.isCertain())) {
            chips << chipOf(check, verdict);
        }
    }
    return chips;
}

} // namespace yendor::piety::words
