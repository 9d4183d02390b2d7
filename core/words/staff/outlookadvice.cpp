#include "core/words/staff/outlookadvice.h"

#include "core/staff/spells.h"
#include "core/words/format.h"

namespace yendor::staff::words {
namespace {

QString leakText(const Verdict& verdict)
{
    const QString loss = atWorst(verdict.outlook.loss);
    const Staff staff = verdict.state.freshest();
    if (staff.alwaysLeaks()) {
        return Text::tr("At %1, every use leaks %2% of the charge.")
            .arg(format::signedNumber(staff.enchantment), format::number(staff.leakPercent()));
    }
    switch (verdict.leak) {
    case Leak::NothingToLose: break;
    case Leak::Later:
    case Leak::AfterThisTurn:
        return (verdict.apply.mayHarm() ? Text::tr("Hit with it or draw on it by turn %1, or it leaks %2.")
                                        : Text::tr("Use it by turn %1, or it leaks %2."))
            .arg(format::number(verdict.outlook.useByTurn), loss);
    case Leak::Possible: return Text::tr("The next use may leak %1 energy.").arg(loss);
    case Leak::Certain: return Text::tr("The next use leaks %1 energy.").arg(loss);
    }
    return verdict.state.stored.most == 0 ? Text::tr("It is empty. Apply it to store some of your energy.")
                                          : Text::tr("It holds too little to leak.");
}

QString overflowDetail(const Verdict& verdict)
{
    if (verdict.apply.risk == ApplyRisk::AbsorbsNothing) {
        return verdict.state.freshest().cap() == 0 ? Text::tr("Its enchantment and past overflows leave it a cap of 0.")
                                                   : Text::tr("Its share of your energy rounds down to 0.");
    }
    const ApplyVerdict& full = verdict.whenFull;
    if (!full.mayHarm()) {
        return {};
    }
    const int energy = verdict.outlook.safeEnergy.value_or(0);
    QString safe = verdict.outlook.storedAtWorst == capacity ? Text::tr("Spend some of the charge first.")
                   : verdict.topsUp ? Text::tr("Apply at %1 energy to fill it exactly.").arg(energy)
                                    : Text::tr("It is safe at %1 energy or less.").arg(energy);
    if (verdict.apply.mayKill() || (verdict.apply.mayHarm() && !full.mayKill())) {
        return safe;
    }
    return safe + u' '
           + (full.mayKill() ? Text::tr("At full energy the overflow could kill you.")
                             : Text::tr("At full energy it costs you %1 HP.").arg(atWorst(full.harm)));
}

/// Completes "If ..., ".
QString applyClause(const ApplyVerdict& verdict)
{
    using enum ApplyRisk;
    switch (verdict.risk) {
    case AbsorbsNothing: return Text::tr("it absorbs nothing");
    case NeverOverflows: return Text::tr("no apply can overflow");
    case SomeAreSafe: return Text::tr("you have %1 left").arg(appliesText(verdict.safeApplies, Text::tr("safe")));
    case SafeAtLowEnergy: return Text::tr("an apply is safe only at %1 energy or less").arg(verdict.safeEnergy);
    case MayOverflow: return Text::tr("an apply now could cost you %1 HP").arg(verdict.harm.most);
    case Overflows: return Text::tr("an apply now costs you %1 HP").arg(atWorst(verdict.harm));
    case MayKill: return Text::tr("the overflow could kill you");
    case Kills: return Text::tr("the overflow would kill you");
    case Dead: break;
    }
    return Text::tr("an earlier apply has killed you");
}

} // namespace

Advice applyAdvice(const ApplyVerdict& verdict)
{
    const QStringList reason{format::capitalised(applyClause(verdict)) + u'.'};
    using enum ApplyRisk;
    switch (verdict.risk) {
    case AbsorbsNothing: return {Tone::Neutral, Text::tr("It absorbs nothing")};
    case NeverOverflows: return {Tone::Good, Text::tr("No apply can overflow")};
    case SomeAreSafe:
        return {Tone::Good,
                format::capitalised(Text::tr("%1 left").arg(appliesText(verdict.safeApplies, Text::tr("safe"))))};
    case SafeAtLowEnergy: return {Tone::Warning, Text::tr("Safe only up to %1 energy").arg(verdict.safeEnergy)};
    case MayOverflow: return {Tone::Warning, Text::tr("It may overflow"), reason};
    case Overflows: return {Tone::Warning, Text::tr("It would overflow"), reason};
    case MayKill:
    case Kills: return {Tone::Danger, Text::tr("Do not apply"), reason};
    case Dead: break;
    }
    return {Tone::Danger, Text::tr("An apply has killed you"), {Text::tr("Undo it, or start again.")}};
}

Advice dissentAdvice(const Dissent& dissent)
{
    return {dissent.worse ? applyAdvice(dissent.apply).tone : Tone::Neutral,
            Text::tr("If each overflow lowers the cap by %1, %2.")
                .arg(format::number(rechargePenalty(dissent.reading)), applyClause(dissent.apply))};
}

void addDissent(Advice& advice, const Dissent& dissent)
{
    const Advice other = dissentAdvice(dissent);
    if (dissent.leads) {
        advice = {Tone::Danger,
                  Text::tr("Do not apply"),
                  {other.headline, Text::tr("The patch's notes give both 5 and 10.")}};
    } else {
        advice.tone = std::max(advice.tone, other.tone);
        advice.details << other.headline;
    }
}

Advice outlookAdvice(const Verdict& verdict)
{
    Advice advice = applyAdvice(verdict.apply);
    if (verdict.apply.risk == ApplyRisk::Dead) {
        return advice;
    }
    // One paragraph, with the harm first if an apply would do any.
    const QStringList reason = advice.details.isEmpty()
                                   ? QStringList{leakText(verdict), overflowDetail(verdict)}
                                   : QStringList{advice.details.first(), overflowDetail(verdict), leakText(verdict)};
    advice.details = {reason.join(u' ').trimmed()};
    if (verdict.dissent) {
        addDissent(advice, *verdict.dissent);
        if (verdict.dissent->leads) {
            advice.details << leakText(verdict);
        }
    }
    if (!verdict.state.wielded) {
        advice.details << Text::tr("Wield it first.");
    }
    return advice;
}

QString castsText(const State& state, const Spell& spell, bool amulet)
{
    const Casts casts = sureCasts(state, spell.cost(), amulet);
    const bool exact = state.stored.isExact() && state.energy.isExact() && state.idle.isExact() && !amulet;
    const QString count = format::counted(casts.withStaff, Text::tr("cast"), Text::tr("casts"));
    if (casts.withStaff == 0) {
        return (exact ? Text::tr("You cannot pay for %1.") : Text::tr("You may be unable to pay for %1."))
            .arg(spell.name);
    }
    const QString all = (exact ? Text::tr("You can pay for %1 of %2.") : Text::tr("You can pay for at least %1 of %2."))
                            .arg(count, spell.name);
    return casts.withStaff == casts.byHeroAlone
               ? all
               : all + u' ' + Text::tr("Your own energy pays for %1.").arg(format::number(casts.byHeroAlone));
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
                             outlook.turnsLeft < 0 ? Text::tr("none") : format::number(outlook.turnsLeft))
                 << Text::tr("Loss after that: %1% of %2 = %3")
                        .arg(format::number(staff.leakPercent()), format::range(state.stored),
                             format::range(outlook.loss))
                 << Text::tr("Casts: %1 of at most %2 each, from your %3 and the staff's %4, less any leaks")
                        .arg(format::number(casts.withStaff), format::number(castingCost(cost, amulet).most),
                             format::number(state.energy.least),
                             format::number(state.wielded ? state.stored.least : 0));
}

} // namespace yendor::staff::words
