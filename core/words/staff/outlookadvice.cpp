#include "core/words/staff/outlookadvice.h"

#include "core/staff/spells.h"
#include "core/words/format.h"

namespace yendor::staff::words {
namespace {

Advice applyVerdict(const Outlook& outlook)
{
    const Step& now = outlook.applyNow;
    if (now.after.isDead()) {
        return {Tone::Danger, Text::tr("Do not apply: the overflow would kill you.")};
    }
    if (now.after.mayBeDead()) {
        return {Tone::Danger, Text::tr("Do not apply: the overflow could kill you.")};
    }
    if (now.harm.most > 0) {
        return {Tone::Warning, now.harm.least > 0
                                   ? Text::tr("Applying now overflows, for %1 damage.").arg(format::range(now.harm))
                                   : Text::tr("Applying now could overflow, for up to %1 damage.").arg(now.harm.most)};
    }
    if (outlook.largestApply == 0) {
        return {Tone::Neutral, Text::tr("The staff can absorb nothing from you.")};
    }
    if (!outlook.safeApplies) {
        return {Tone::Good, Text::tr("No apply can overflow.")};
    }
    if (*outlook.safeApplies == 0) {
        return {Tone::Warning, Text::tr("An apply is safe only at %1 energy or less.").arg(*outlook.safeEnergy)};
    }
    return {Tone::Good,
            Text::tr("%1 left.")
                .arg(format::counted(*outlook.safeApplies, Text::tr("safe apply"), Text::tr("safe applies")))};
}

QString deadlineHeadline(const State& state, const Outlook& outlook)
{
    if (outlook.loss.most == 0) {
        return {};
    }
    const QString loss = format::range(outlook.loss);
    if (state.mayLeak()) {
        return (state.mustLeak() ? Text::tr("The next use leaks %1 energy.")
                                 : Text::tr("The next use may leak %1 energy."))
            .arg(loss);
    }
    return outlook.turnsLeft == 0
               ? Text::tr("Use it this turn or lose %1 energy.").arg(loss)
               : Text::tr("Use it within %1 or lose %2 energy.").arg(format::turns(outlook.turnsLeft), loss);
}

QString standingDetail(const State& state, const Outlook& outlook)
{
    const QString standing =
        Text::tr("On turn %1 the %2 staff holds %3, and you have %4 energy and %5 HP.")
            .arg(format::range(state.turn), format::signedNumber(state.enchantment), format::range(state.stored),
                 format::range(state.energy), format::range(state.hp));
    if (state.freshest().alwaysLeaks()) {
        return standing + u' ' + Text::tr("Every use leaks %1%.").arg(state.freshest().leakPercent());
    }
    return outlook.loss.most == 0 || state.mayLeak()
               ? standing
               : standing + u' '
                     + (outlook.applyNow.harm.most > 0 ? Text::tr("Hit with it or draw on it by turn %1.")
                                                       : Text::tr("Apply it, hit with it or draw on it by turn %1."))
                           .arg(format::number(outlook.useByTurn));
}

QString overflowDetail(const State& state, const Outlook& outlook)
{
    const Step& full = outlook.applyWhenFull;
    if (outlook.largestApply == 0) {
        return {};
    }
    if (full.harm.most == 0) {
        return Text::tr("The next apply takes at most %1, and cannot overflow at any energy that you can have.")
            .arg(format::number(outlook.largestApply));
    }
    const bool topsUp = state.stored.isExact() && state.recharges.isExact() && state.mayLeak() == state.mustLeak()
                        && outlook.storedAtWorst < capacity;
    const QString safe = (topsUp ? Text::tr("Apply at %1 energy to top it up to exactly 500; any more overflows.")
                                 : Text::tr("The next apply cannot overflow at %1 energy or less."))
                             .arg(*outlook.safeEnergy);
    const QString harm = full.after.isDead()      ? Text::tr("At full energy it does %1 damage, which kills you.")
                         : full.after.mayBeDead() ? Text::tr("At full energy it does %1 damage, which could kill you.")
                                                  : Text::tr("At full energy it does %1 damage, which you survive.");
    return safe + u' ' + harm.arg(format::range(full.harm));
}

QString byReading(Reading reading, const QString& text)
{
    return Text::tr("If the recharge penalty is %1, as in %2: %3")
        .arg(format::number(rechargePenalty(reading)), readingText(reading), text);
}

} // namespace

void leadWithOverflow(Advice& verdict, const State& state)
{
    if (state.isDead()) {
        return;
    }
    if (const Outlook outlook = outlookOf(state); outlook.applyNow.harm.most > 0) {
        const Advice warning = applyVerdict(outlook);
        verdict.tone = std::max(verdict.tone, warning.tone);
        verdict.details.prepend(
            Text::tr("Once that is past: %1").arg(std::exchange(verdict.headline, warning.headline)));
    }
}

void addOverflowByOtherReading(Advice& preview, const State& state, const State& byOtherReading)
{
    if (state.isDead() || byOtherReading.isDead()) {
        return;
    }
    const Outlook other = outlookOf(byOtherReading);
    if (other.applyNow.harm.most > outlookOf(state).applyNow.harm.most) {
        const Advice warning = applyVerdict(other);
        preview.tone = std::max(preview.tone, warning.tone);
        preview.details << byReading(byOtherReading.reading, warning.headline);
    }
}

Advice outlookAdvice(const State& state)
{
    if (state.isDead()) {
        return {Tone::Danger,
                Text::tr("An overflow has killed you."),
                {Text::tr("Change or delete the apply that did it, or undo.")}};
    }
    const Outlook outlook = outlookOf(state);
    Advice verdict = applyVerdict(outlook);
    if (const QString deadline = deadlineHeadline(state, outlook); !deadline.isEmpty()) {
        verdict.headline += u' ' + deadline;
    }
    verdict.details = {standingDetail(state, outlook), overflowDetail(state, outlook)};
    if (!state.wielded) {
        verdict.details << Text::tr("The staff is not wielded: it can be neither applied nor drawn on until it is.");
    }
    return verdict;
}

void addOtherReading(Advice& verdict, const State& state, const State& byOtherReading)
{
    if (state.isDead()) {
        return;
    }
    const auto add = [&](Tone tone, const QString& text) {
        const QString line = byReading(byOtherReading.reading, text);
        if (tone == Tone::Danger && verdict.tone != Tone::Danger) { // what can kill leads
            verdict.details.prepend(byReading(state.reading, std::exchange(verdict.headline, line)));
        } else {
            verdict.details << line;
        }
        verdict.tone = std::max(verdict.tone, tone);
    };
    if (byOtherReading.isDead()) {
        add(Tone::Danger, Text::tr("An apply in this timeline kills you."));
        return;
    }
    const Outlook own = outlookOf(state);
    const Outlook other = outlookOf(byOtherReading);
    const Advice second = applyVerdict(other);
    if (second.headline != applyVerdict(own).headline) {
        add(other.applyWhenFull.harm.most > own.applyWhenFull.harm.most ? second.tone : verdict.tone, second.headline);
    }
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
