#include "core/words/staff/actionadvice.h"

#include "core/staff/spells.h"
#include "core/words/format.h"
#include "core/words/staff/outlookadvice.h"

namespace yendor::staff::words {
namespace {

QString refusalText(const Step& step)
{
    using enum Refusal;
    switch (step.refusal) {
    case None: break;
    case Dead: return Text::tr("You are dead.");
    case Unwielded: return Text::tr("It is not wielded.");
    case AlreadyWielded: return Text::tr("It is already wielded.");
    case ShortOfEnergy: return step.mayBeDone ? Text::tr("You may lack the energy.") : Text::tr("You lack the energy.");
    }
    return {};
}

/// What would go wrong, the gravest first.
QStringList mishaps(const ActionVerdict& verdict)
{
    const Step& step = verdict.step;
    QStringList said;
    if (step.harm.most > 0) {
        said << (step.after.isDead()      ? Text::tr("It overflows, and kills you.")
                 : step.after.mayBeDead() ? Text::tr("It may overflow and kill you.")
                 : step.harm.least == 0   ? Text::tr("It may overflow, and cost you %1 HP.").arg(atWorst(step.harm))
                                          : Text::tr("It overflows, and costs you %1 HP.").arg(atWorst(step.harm)));
    }
    if (step.refusal != Refusal::None) {
        said << refusalText(step);
    }
    if (step.leaked.most > 0) {
        said << (step.leaked.least == 0 ? Text::tr("It may leak %1 first.").arg(step.leaked.most)
                                        : Text::tr("It leaks %1 first.").arg(atWorst(step.leaked)));
    }
    if (verdict.cutToMaximum) {
        said << Text::tr("That is cut to your maximum of %1.").arg(format::range(step.after.energy));
    }
    return said;
}

QString resultText(const ActionVerdict& verdict)
{
    const Step& step = verdict.step;
    const QString stored = atWorst(step.after.stored);
    if (!step.mayBeDone) {
        return {};
    }
    switch (verdict.action.type) {
    case ActionType::Apply:
        return step.absorbed.most == 0
                   ? Text::tr("The staff takes nothing.")
                   : Text::tr("The staff takes %1 energy, and then holds %2.").arg(atWorst(step.absorbed), stored);
    case ActionType::Cast:
        return step.released.most == 0
                   ? Text::tr("You pay for it without the staff.")
                   : Text::tr("The staff pays %1, and then holds %2.").arg(atWorst(step.released), stored);
    case ActionType::Hit:
        return step.bonusDamage.most == 0
                   ? Text::tr("The staff is empty, so it adds no damage.")
                   : Text::tr("The staff adds %1 damage, and then holds %2.").arg(atWorst(step.bonusDamage), stored);
    case ActionType::Rest:
        return verdict.turns > 0 ? Text::tr("Your energy is full in about %1.").arg(format::turns(verdict.turns))
               : step.after.energy.least < step.after.hero.maxEnergy ? Text::tr("Your energy is not coming back.")
                                                                     : Text::tr("Your energy is full.");
    default: return Text::tr("You then have %1 energy.").arg(format::range(step.after.energy));
    }
}

/// For an action that leaves the staff unused.
QString idlingText(const ActionVerdict& verdict)
{
    const State& after = verdict.step.after;
    const int loss = after.freshest().loss(after.stored.most);
    if (isUse(verdict.action.type) || !after.mayLeak() || loss == 0) {
        return {};
    }
    return (after.mustLeak() && after.stored.isExact() ? Text::tr("The next use then leaks %1.")
                                                       : Text::tr("The next use may then leak %1."))
        .arg(loss);
}

/// "+48", "+19 to 31", or nothing for no change.
QString changeText(const QString& sign, Range amount)
{
    if (amount.most <= 0) {
        return {};
    }
    const QString most = sign + format::number(amount.most);
    return amount.isExact()    ? most
           : amount.least == 0 ? Text::tr("up to %1").arg(most)
                               : Text::tr("%1 to %2").arg(sign + format::number(amount.least), most);
}

/// What the action itself, without any leak, does to the charge.
QString changeText(const Step& step)
{
    return step.absorbed.most > 0 ? changeText("+", step.absorbed) : changeText("-", step.released + step.bonusDamage);
}

QString deedText(const Action& action, const State& before, const Step& step)
{
    if (action.told) {
        return Text::tr("Status updated");
    }
    if (action.type == ActionType::Rest) {
        return Text::tr("Rested %1").arg(format::turns(step.after.turn.least - before.turn.least));
    }
    return step.mayBeDone ? format::capitalised(actionText(action)) : Text::tr("Refused");
}

Tone toneOf(const ActionVerdict& verdict)
{
    using enum ActionVerdict::Gravity;
    return verdict.gravity == Deadly ? Tone::Danger : verdict.gravity == Amiss ? Tone::Warning : Tone::Neutral;
}

} // namespace

QString leakedText(const Step& step)
{
    return step.leaked.least == 0 ? Text::tr("May have leaked") : Text::tr("Leaked %1").arg(atWorst(step.leaked));
}

QString overflowedText(const Step& step)
{
    return step.after.isDead()    ? Text::tr("Killed by an overflow")
           : step.harm.least == 0 ? Text::tr("May have overflowed")
                                  : Text::tr("Overflowed for %1 HP").arg(atWorst(step.harm));
}

Advice rowAdvice(const ActionVerdict& verdict, const State& before)
{
    const Step& step = verdict.step;
    return {toneOf(verdict), step.harm.most > 0     ? overflowedText(step)
                             : step.leaked.most > 0 ? leakedText(step)
                                                    : deedText(verdict.action, before, step)};
}

LineWords lineWords(const History& history, qsizetype line)
{
    const qsizetype index = history.actionOn(line);
    const Action& action = history.actions[index];
    const State& before = history.before(index);
    const Step& step = history.steps[index];
    const ActionVerdict verdict = verdictOn(action, step);
    const QString turn = format::range(action.told ? step.after.turn : before.turn);
    const QString stored = format::range(step.after.stored);
    switch (history.lines[line].kind) {
    case History::Line::Kind::Leak:
        return {
            turn,
            {Tone::Warning,
             step.leaked.least > 0 ? Text::tr("Leaked") : leakedText(step),
             {Text::tr("It had gone unused for %1.").arg(format::turns(before.idle.most))}},
            changeText("-", step.leaked),
            format::range({before.freshest().afterLeak(before.stored.least),
                           before.mustLeak() ? before.freshest().afterLeak(before.stored.most) : before.stored.most})};
    case History::Line::Kind::Overflow:
        return {turn,
                {Tone::Danger,
                 step.harm.least > 0 && !step.after.isDead() ? Text::tr("Overflowed") : overflowedText(step),
                 {heroLine(step.after)}},
                Text::tr("%1 HP").arg(changeText("-", step.harm)),
                stored};
    case History::Line::Kind::Deed: break;
    }
    const bool amiss = step.refusal != Refusal::None || verdict.cutToMaximum;
    return {turn,
            {amiss ? Tone::Warning : Tone::Neutral,
             deedText(action, before, step),
             {amiss ? mishaps(verdict).join(u' ') : QString(), heroLine(step.after)}},
            changeText(step),
            stored};
}

QString buttonFigure(const ActionVerdict& verdict)
{
    if (verdict.gravity == ActionVerdict::Gravity::Deadly || (verdict.dissent && verdict.dissent->leads)) {
        return verdict.step.after.isDead() ? Text::tr("kills") : Text::tr("may kill");
    }
    const qint64 harm = std::max(verdict.step.harm.most, verdict.dissent ? verdict.dissent->apply.harm.most : 0);
    return harm > 0 ? Text::tr("-%1 HP").arg(harm) : changeText(verdict.step);
}

Advice previewAdvice(const ActionVerdict& verdict)
{
    QStringList said = mishaps(verdict);
    Tone tone = toneOf(verdict);
    if (verdict.dissent) {
        const Advice other = dissentAdvice(*verdict.dissent);
        tone = std::max({tone, other.tone, Tone::Warning});
        said << other.headline;
    }
    said << resultText(verdict) << idlingText(verdict);
    if (verdict.raisesMaximum) {
        said << Text::tr("Your maximum rises to match.");
    }
    return {tone, said.join(u' ').simplified()};
}

QStringList stepWorking(const State& before, const Action& action, const Step& step)
{
    const Staff staff = before.freshest();

    QStringList lines{Text::tr("Turn %1: %2. The staff held %3 and had gone unused for %4. You had %5 energy.")
                          .arg(format::range(before.turn), actionText(action), format::range(before.stored),
                               before.idle.isExact() ? format::turns(before.idle.least)
                                                     : Text::tr("%1 turns").arg(format::range(before.idle)),
                               format::range(before.energy))};
    if (step.leaked.most > 0) {
        lines << Text::tr("Leaked, since that is over %1 turns: %2% of %3 = %4. %5")
                     .arg(format::number(staff.idleLimit()), format::number(staff.leakPercent()),
                          format::range(before.stored), format::range(step.leaked),
                          step.isSensed() ? Text::tr("You sense it.") : Text::tr("You do not sense it."));
    }
    if (action.type == ActionType::Apply && step.mayBeDone) {
        lines << Text::tr("Absorbed: the lesser of %1% of %2 and the cap (%3): %4")
                     .arg(format::number(staff.sharePercent()), format::range(before.energy), capSum(staff),
                          format::range(step.absorbed));
    }
    if (step.harm.most > 0) {
        lines << Text::tr("Harm: what goes past 500, which is %1. Overflows so far: %2.")
                     .arg(format::range(step.harm), format::range(step.after.recharges));
    }
    if (action.type == ActionType::Cast) {
        lines << Text::tr("Cost: %1. Released, to make up what you lack: %2")
                     .arg(format::range(castingCost(action.amount, action.amulet)), format::range(step.released));
    }
    if (action.type == ActionType::Hit && step.mayBeDone) {
        lines << Text::tr("Bonus damage: the lesser of %1 and the charge: %2")
                     .arg(format::number(staff.meleeBonus()), format::range(step.bonusDamage));
    }
    return lines;
}

} // namespace yendor::staff::words
