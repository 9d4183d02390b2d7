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
    case Dead: return Text::tr("You are dead by then.");
    case Unwielded: return Text::tr("It is not wielded.");
    case AlreadyWielded: return Text::tr("It is already wielded.");
    case ShortOfEnergy: return step.mayBeDone ? Text::tr("You may lack the energy.") : Text::tr("You lack the energy.");
    }
    return {};
}

/// What goes wrong, the gravest first, since a narrow column cuts off the end.
QStringList mishaps(const ActionVerdict& verdict)
{
    const Step& step = verdict.step;
    QStringList said;
    if (step.harm.most > 0) {
        said << (step.after.isDead()      ? Text::tr("Kills you: it overflows by %1.")
                 : step.after.mayBeDead() ? Text::tr("May kill you: it overflows by up to %1.")
                 : step.harm.least == 0   ? Text::tr("May overflow, for up to %1 HP.")
                 : step.harm.isExact()    ? Text::tr("Overflows, for %1 HP.")
                                          : Text::tr("Overflows, for up to %1 HP."))
                    .arg(step.harm.most);
    }
    if (step.refusal != Refusal::None) {
        said << refusalText(step);
    }
    if (step.leaked.most > 0) {
        said << (step.leaked.least == 0 ? Text::tr("May leak %1.").arg(step.leaked.most)
                                        : Text::tr("Leaks %1.").arg(format::range(step.leaked)));
    }
    if (verdict.cutToMaximum) {
        said << Text::tr("Cut to your maximum of %1.").arg(format::range(step.after.energy));
    }
    return said;
}

QString resultText(const ActionVerdict& verdict)
{
    const Step& step = verdict.step;
    const QString stored = format::range(step.after.stored);
    if (!step.mayBeDone) {
        return {};
    }
    switch (verdict.action.type) {
    case ActionType::Apply:
        return step.absorbed.most == 0 ? Text::tr("Takes nothing.")
                                       : Text::tr("Takes %1, for %2 stored.").arg(format::range(step.absorbed), stored);
    case ActionType::Cast:
        return step.released.most == 0
                   ? Text::tr("You pay for it alone.")
                   : Text::tr("Draws %1, leaving %2 stored.").arg(format::range(step.released), stored);
    case ActionType::Hit:
        return step.bonusDamage.most == 0
                   ? Text::tr("No bonus: the staff is empty.")
                   : Text::tr("Adds %1 damage, leaving %2 stored.").arg(format::range(step.bonusDamage), stored);
    default: break;
    }
    if (step.after.mayLeak() && step.after.stored.most > 0) {
        return step.after.mustLeak() ? Text::tr("The next use leaks.") : Text::tr("The next use may leak.");
    }
    return Text::tr("You then have %1 energy.").arg(format::range(step.after.energy));
}

Tone toneOf(const ActionVerdict& verdict)
{
    using enum ActionVerdict::Gravity;
    return verdict.gravity == Deadly ? Tone::Danger : verdict.gravity == Amiss ? Tone::Warning : Tone::Neutral;
}

} // namespace

Advice rowAdvice(const ActionVerdict& verdict, const State& before)
{
    const Action& action = verdict.action;
    const QString what = action.told ? Text::tr("Status updated")
                         : action.type == ActionType::Apply
                             ? Text::tr("Applied at %1").arg(format::range(before.energy))
                             : format::capitalised(actionText(action));
    const QStringList wrong = mishaps(verdict);
    return {toneOf(verdict),
            wrong.isEmpty() ? what : Text::tr("%1. %2").arg(what, wrong.join(u' ').chopped(1)),
            {resultText(verdict), heroLine(verdict.step.after, false)}};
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
    said << resultText(verdict);
    if (verdict.raisesMaximum) {
        said << Text::tr("Your maximum rises to match.");
    }
    return {tone, said.join(u' ').simplified()};
}

QStringList stepWorking(int row, const State& before, const Action& action, const Step& step)
{
    const Staff staff = before.freshest();

    QStringList lines{
        Text::tr("Row %1, %2. Before it the staff holds %3 and has gone unused for %4; you have %5 energy.")
            .arg(format::number(row + 1), actionText(action), format::range(before.stored),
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
