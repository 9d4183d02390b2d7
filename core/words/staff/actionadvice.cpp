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
    case Dead: return Text::tr("refused: you are dead");
    case Unwielded: return Text::tr("refused: not wielded");
    case AlreadyWielded: return Text::tr("refused: already wielded");
    case ShortOfEnergy:
        return step.mayBeDone ? Text::tr("may be refused for lack of energy") : Text::tr("refused: too little energy");
    }
    return {};
}

QString outcomeText(const ActionVerdict& verdict)
{
    const Step& step = verdict.step;
    if (verdict.cutToMaximum) {
        return Text::tr("Cut to your maximum of %1; set max energy first").arg(format::range(step.after.energy));
    }
    if (const QString effects = effectsText(step); !effects.isEmpty()) {
        return format::capitalised(effects);
    }
    switch (verdict.action.type) {
    case ActionType::Apply: return Text::tr("Absorbs nothing");
    case ActionType::Cast: return Text::tr("You pay for it alone");
    case ActionType::Hit: return Text::tr("No bonus: the staff is empty");
    case ActionType::Wait:
        if (step.after.mayLeak() && step.after.stored.most > 0) {
            return step.after.mustLeak() ? Text::tr("A leak is due") : Text::tr("A leak may be due");
        }
        return {};
    default: return {};
    }
}

} // namespace

/// The gravest first, since a narrow column cuts off the end.
QString effectsText(const Step& step)
{
    QStringList effects;
    const auto add = [&](const QString& text, Range amount) {
        if (amount.most > 0) {
            effects << text.arg(format::range(amount));
        }
    };
    add(step.after.isDead()      ? Text::tr("kills you: overflow of %1 HP")
        : step.after.mayBeDead() ? Text::tr("may kill you: overflow of %1 HP")
                                 : Text::tr("overflow of %1 HP"),
        step.harm);
    if (step.refusal != Refusal::None) {
        effects << refusalText(step);
    }
    add(step.isSensed() ? Text::tr("leaks %1 (sensed)") : Text::tr("leaks %1 (not sensed)"), step.leaked);
    add(Text::tr("absorbs %1"), step.absorbed);
    add(Text::tr("releases %1"), step.released);
    add(Text::tr("%1 bonus damage"), step.bonusDamage);
    return effects.join(QStringLiteral("; "));
}

Advice actionAdvice(const ActionVerdict& verdict)
{
    using enum ActionVerdict::Gravity;
    const Tone tone = verdict.gravity == Amiss ? Tone::Warning : Tone::Neutral;
    return {verdict.gravity == Deadly ? Tone::Danger : tone, outcomeText(verdict)};
}

Advice previewAdvice(const ActionVerdict& verdict)
{
    Advice advice = actionAdvice(verdict);
    const State& after = verdict.step.after;
    const QString result =
        Text::tr("Leaves %1 stored and %2 energy.").arg(format::range(after.stored), format::range(after.energy));
    advice.headline = advice.headline.isEmpty() ? result : Text::tr("%1. %2").arg(advice.headline, result);
    if (verdict.raisesMaximum) {
        advice.headline += Text::tr(" Your maximum rises to match.");
    }
    if (verdict.dissent) {
        const Advice other = dissentAdvice(*verdict.dissent);
        advice.tone = std::max({advice.tone, other.tone, Tone::Warning});
        advice.details << other.headline;
    }
    return advice;
}

QStringList stepWorking(int row, const State& before, const Action& action, const Step& step)
{
    const Staff staff = before.freshest();

    QStringList lines{Text::tr("Row %1, %2. Before it the staff holds %3 and has been idle for %4; you have %5 energy.")
                          .arg(format::number(row + 1), actionText(action), format::range(before.stored),
                               format::range(before.idle), format::range(before.energy))};
    if (step.leaked.most > 0) {
        lines << Text::tr("Leaked, since that is over %1 turns: %2% of %3 = %4")
                     .arg(format::number(staff.idleLimit()), format::number(staff.leakPercent()),
                          format::range(before.stored), format::range(step.leaked));
    }
    if (action.type == ActionType::Apply && step.mayBeDone) {
        lines << Text::tr("Absorbed: the lesser of %1% of %2 and the cap (%3): %4")
                     .arg(format::number(staff.sharePercent()), format::range(before.energy), capSum(staff),
                          format::range(step.absorbed));
    }
    if (step.harm.most > 0) {
        lines << Text::tr("Harm: what goes past 500, which is %1. Full recharges are now %2.")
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
