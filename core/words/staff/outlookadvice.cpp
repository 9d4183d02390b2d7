#include "core/words/staff/outlookadvice.h"

#include "core/staff/spells.h"
#include "core/words/format.h"

#include <utility>

namespace yendor::staff::words {
namespace {

QString leakHeadline(const Verdict& verdict)
{
    const QString loss = format::range(verdict.outlook.loss);
    switch (verdict.leak) {
    case Leak::NothingToLose: break;
    case Leak::Later:
        return Text::tr("Use it within %1 or lose %2 energy.").arg(format::turns(verdict.outlook.turnsLeft), loss);
    case Leak::AfterThisTurn: return Text::tr("Use it this turn or lose %1 energy.").arg(loss);
    case Leak::Possible: return Text::tr("The next use may leak %1 energy.").arg(loss);
    case Leak::Certain: return Text::tr("The next use leaks %1 energy.").arg(loss);
    }
    return {};
}

QString standingDetail(const Verdict& verdict)
{
    const State& state = verdict.state;
    QString standing = Text::tr("On turn %1 the %2 staff holds %3, and you have %4 energy and %5 HP.")
                           .arg(format::range(state.turn), format::signedNumber(state.enchantment),
                                format::range(state.stored), format::range(state.energy), format::range(state.hp));
    if (state.freshest().alwaysLeaks()) {
        standing += u' ' + Text::tr("Every use leaks %1%.").arg(state.freshest().leakPercent());
    } else if (verdict.leak == Leak::Later || verdict.leak == Leak::AfterThisTurn) {
        standing += u' '
                    + (verdict.apply.mayHarm() ? Text::tr("Hit with it or draw on it by turn %1.")
                                               : Text::tr("Apply it, hit with it or draw on it by turn %1."))
                          .arg(format::number(verdict.outlook.useByTurn));
    }
    return standing;
}

QString overflowDetail(const Verdict& verdict)
{
    if (verdict.apply.risk == ApplyRisk::AbsorbsNothing) {
        return {};
    }
    const ApplyVerdict& full = verdict.whenFull;
    if (!full.mayHarm()) {
        return Text::tr("The next apply takes at most %1, and cannot overflow at any energy that you can have.")
            .arg(format::number(verdict.outlook.largestApply));
    }
    const QString safe =
        (verdict.topsUp ? Text::tr("Apply at %1 energy to top it up to exactly 500; any more overflows.")
                        : Text::tr("The next apply cannot overflow at %1 energy or less."))
            .arg(verdict.outlook.safeEnergy.value_or(0));
    const QString harm = full.risk == ApplyRisk::Kills ? Text::tr("At full energy it does %1 damage, which kills you.")
                         : full.mayKill() ? Text::tr("At full energy it does %1 damage, which could kill you.")
                                          : Text::tr("At full energy it does %1 damage, which you survive.");
    return safe + u' ' + harm.arg(format::range(full.harm));
}

QString byReading(Reading reading, const QString& text)
{
    return Text::tr("If the recharge penalty is %1, as in %2: %3")
        .arg(format::number(rechargePenalty(reading)), readingText(reading), text);
}

} // namespace

Advice applyAdvice(const ApplyVerdict& verdict)
{
    using enum ApplyRisk;
    switch (verdict.risk) {
    case AbsorbsNothing: return {Tone::Neutral, Text::tr("The staff can absorb nothing from you.")};
    case NeverOverflows: return {Tone::Good, Text::tr("No apply can overflow.")};
    case SomeAreSafe:
        return {Tone::Good,
                Text::tr("%1 left.")
                    .arg(format::counted(verdict.safeApplies, Text::tr("safe apply"), Text::tr("safe applies")))};
    case SafeAtLowEnergy:
        return {Tone::Warning, Text::tr("An apply is safe only at %1 energy or less.").arg(verdict.safeEnergy)};
    case MayOverflow:
        return {Tone::Warning, Text::tr("Applying now could overflow, for up to %1 damage.").arg(verdict.harm.most)};
    case Overflows:
        return {Tone::Warning, Text::tr("Applying now overflows, for %1 damage.").arg(format::range(verdict.harm))};
    case MayKill: return {Tone::Danger, Text::tr("Do not apply: the overflow could kill you.")};
    case Kills: return {Tone::Danger, Text::tr("Do not apply: the overflow would kill you.")};
    case Dead: break;
    }
    return {Tone::Danger, Text::tr("An apply in this timeline kills you.")};
}

Advice dissentAdvice(const Dissent& dissent)
{
    const Advice advice = applyAdvice(dissent.apply);
    return {dissent.worse ? advice.tone : Tone::Neutral, byReading(dissent.reading, advice.headline)};
}

Advice outlookAdvice(const Verdict& verdict)
{
    Advice advice = applyAdvice(verdict.apply);
    if (verdict.apply.risk == ApplyRisk::Dead) {
        advice.details << Text::tr("Change or delete the apply that did it, or undo.");
        return advice;
    }
    if (const QString leak = leakHeadline(verdict); !leak.isEmpty()) {
        advice.headline += u' ' + leak;
    }
    advice.details = {standingDetail(verdict), overflowDetail(verdict)};
    if (!verdict.state.wielded) {
        advice.details << Text::tr("The staff is not wielded: it can be neither applied nor drawn on until it is.");
    }
    if (verdict.dissent) {
        const Advice other = dissentAdvice(*verdict.dissent);
        advice.tone = std::max(advice.tone, other.tone);
        if (verdict.dissent->leads) {
            advice.details.prepend(byReading(verdict.state.reading, std::exchange(advice.headline, other.headline)));
        } else {
            advice.details << other.headline;
        }
    }
    return advice;
}

QString castsText(const State& state, int cost, bool amulet)
{
    const Casts casts = sureCasts(state, cost, amulet);
    const bool exact = state.stored.isExact() && state.energy.isExact() && state.idle.isExact() && !amulet;
    return (exact ? Text::tr("%1 (%2 without the staff)") : Text::tr("At least %1 (%2 without the staff)"))
        .arg(format::number(casts.withStaff), format::number(casts.byHeroAlone));
}

QStringList outlookWorking(const State& state, int cost, bool amulet)
{
    const Outlook outlook = outlookOf(state);
    const Staff staff = state.freshest();
    const int room = capacity - outlook.storedAtWorst;

    QStringList lines = staffWorking(staff);
    lines << Text::tr("Room, from the top of the charge after any leak that is certain: 500 − %1 = %2")
                 .arg(outlook.storedAtWorst)
                 .arg(room);
    if (outlook.safeApplies) {
        lines << Text::tr("Safe applies: %1, each of at most %2").arg(*outlook.safeApplies).arg(outlook.largestApply);
    }
    if (outlook.safeEnergy) {
        lines << Text::tr("Most energy that is safe: %1 × %2% = %3")
                     .arg(*outlook.safeEnergy)
                     .arg(staff.sharePercent())
                     .arg(room);
    }
    if (outlook.applyWhenFull.harm.most > 0) {
        lines << Text::tr("Harm at full energy: at most %1 − %2 = %3")
                     .arg(outlook.largestApply)
                     .arg(room)
                     .arg(outlook.applyWhenFull.harm.most);
    }
    const Casts casts = sureCasts(state, cost, amulet);
    return lines << Text::tr("Turns left: %1 allowed − %2 idle = %3")
                        .arg(format::number(staff.idleLimit()), format::number(state.idle.most),
                             format::number(outlook.turnsLeft))
                 << Text::tr("Loss after that: %1% of %2 = %3")
                        .arg(format::number(staff.leakPercent()), format::range(state.stored),
                             format::range(outlook.loss))
                 << Text::tr("Casts: %1 of at most %2 each, from your %3 and the staff's %4, less any leaks")
                        .arg(format::number(casts.withStaff), format::number(castingCost(cost, amulet).most),
                             format::number(state.energy.least),
                             format::number(state.wielded ? state.stored.least : 0));
}

} // namespace yendor::staff::words
