#include "core/words/staff/words.h"

#include "core/words/format.h"

namespace yendor::staff::words {
namespace {

QString operand(int value)
{
    return value < 0 ? u'(' + format::number(value) + u')' : format::number(value);
}

QString castText(const Action& action)
{
    QString text = action.spell.isEmpty() ? Text::tr("cast for %1").arg(format::number(action.amount))
                                          : Text::tr("cast %1").arg(action.spell);
    if (action.amulet) {
        text = Text::tr("%1 with the Amulet").arg(text);
    }
    return action.failed ? Text::tr("%1, failed").arg(text) : text;
}

} // namespace

QString actionTitle(ActionType type)
{
    using enum ActionType;
    switch (type) {
    case Apply: return Text::tr("Applied");
    case Cast: return Text::tr("Cast");
    case Hit: return Text::tr("Hit");
    case Wait: return Text::tr("Waited");
    case Wield: return Text::tr("Wielded");
    case Unwield: return Text::tr("Put it away");
    case SetEnergy: return Text::tr("Set energy");
    case Enchant: return Text::tr("Enchanted");
    case SetHp: return Text::tr("Set hit points");
    case SetMaxEnergy: return Text::tr("Set max energy");
    case SetLevel: return Text::tr("Set level");
    case TakeEye: return Text::tr("Took the Eye");
    case DropEye: return Text::tr("Dropped the Eye");
    case SetTurn: return Text::tr("Set turn");
    case SetIntelligence: return Text::tr("Set Intelligence");
    case SetWisdom: return Text::tr("Set Wisdom");
    case BeStressed: return Text::tr("Became Stressed");
    case BeUnstressed: return Text::tr("Lightened the load");
    case BeWizard: return Text::tr("Role: Wizard");
    case BeOtherRole: return Text::tr("Role: not Wizard");
    case Rest: return Text::tr("Rested");
    }
    return {};
}

QString actionText(const Action& action)
{
    QString verb = actionTitle(action.type);
    verb[0] = verb[0].toLower();
    using enum ActionType;
    switch (action.type) {
    case Cast: return castText(action);
    case Wait: return verb + u' ' + format::turns(action.amount);
    case Enchant: return Text::tr("%1 to %2").arg(verb, format::signedNumber(action.amount));
    case SetEnergy:
    case SetHp:
    case SetTurn:
    case SetIntelligence:
    case SetWisdom:
    case SetMaxEnergy:
    case SetLevel: return Text::tr("%1 to %2").arg(verb, format::number(action.amount));
    default: return verb;
    }
}

QString heroLine(const State& state)
{
    const Hero& hero = state.hero;
    QStringList parts{Text::tr("Turn %1").arg(format::range(state.turn)),
                      state.energy.isExact()
                          ? Text::tr("%1 of %2 energy").arg(format::range(state.energy), format::number(hero.maxEnergy))
                          : Text::tr("%1 energy").arg(format::range(state.energy)),
                      Text::tr("%1 HP").arg(format::range(state.hp))};
    if (hero.eye) {
        parts << Text::tr("the Eye");
    }
    if (hero.encumbrance == Encumbrance::Stressed) {
        parts << Text::tr("Stressed");
    }
    parts.replaceInStrings(QStringLiteral(" "), QString(QChar::Nbsp)); // so that it wraps between them
    return parts.join(QStringLiteral(" · "));
}

QString staffSummary(Staff staff)
{
    const QString takes =
        staff.cap() == 0 || staff.sharePercent() == 0
            ? Text::tr("Takes none of your energy.")
            : Text::tr("Takes %1% of your energy, up to %2.").arg(staff.sharePercent()).arg(staff.cap());
    const QString leaks =
        staff.alwaysLeaks()
            ? Text::tr("Leaks %1% at every use.").arg(staff.leakPercent())
            : Text::tr("Leaks %1% after %2 idle turns.").arg(staff.leakPercent()).arg(staff.idleLimit());
    return takes + u'\n' + leaks;
}

QString atWorst(Range amount)
{
    return amount.isExact() ? format::number(amount.most) : Text::tr("up to %1").arg(format::number(amount.most));
}

QString appliesText(qint64 count, const QString& kind)
{
    const QStringList small = Text::tr("no one two three four five six seven eight nine ten").split(u' ');
    return QStringList{small.value(count, format::number(count)), kind,
                       count == 1 ? Text::tr("apply") : Text::tr("applies")}
        .join(u' ')
        .simplified();
}

QString readingText(Reading reading)
{
    return reading == Reading::Examples ? Text::tr("the notes' examples") : Text::tr("the notes' formula");
}

QString capSum(Staff staff)
{
    const QString sum = Text::tr("100 − 10 × %1 − %2 × %3")
                            .arg(operand(staff.enchantment))
                            .arg(rechargePenalty(staff.reading))
                            .arg(staff.recharges);
    return staff.cap() == 0 ? Text::tr("%1, which leaves nothing").arg(sum)
                            : Text::tr("%1 = %2").arg(sum).arg(staff.cap());
}

QString idleLimitText(Staff staff)
{
    return staff.alwaysLeaks() ? Text::tr("every use leaks") : format::turns(staff.idleLimit());
}

QStringList staffWorking(Staff staff)
{
    return {
        Text::tr("Share of your energy absorbed: (9 − %1) / 10, kept within 0 and 1 = %2%")
            .arg(operand(staff.enchantment))
            .arg(staff.sharePercent()),
        Text::tr("Cap on one apply, by %1: %2").arg(readingText(staff.reading), capSum(staff)),
        Text::tr("Idle turns allowed: 300 − 50 × %1 = %2%3")
            .arg(format::number(staff.size()), format::number(staff.idleLimit()),
                 staff.alwaysLeaks() ? Text::tr(", so every use leaks") : QString()),
        Text::tr("Leak: 10 × (%1 + 1), at most 100 = %2%").arg(staff.size()).arg(staff.leakPercent()),
        Text::tr("Melee bonus: max(%1, 0) + 1 = %2").arg(staff.enchantment).arg(staff.meleeBonus()),
    };
}

QString regenerationWorking(const Hero& hero)
{
    const Regeneration regeneration = hero.regeneration();
    if (regeneration.isStopped()) {
        return Text::tr("Regeneration: none while Stressed or worse.");
    }
    const QString period = hero.eye ? Text::tr("every turn, with the Eye")
                                    : Text::tr("every (38 − %1) × %2 / 6 = %3 turns")
                                          .arg(hero.level)
                                          .arg(hero.wizard ? 3 : 4)
                                          .arg(regeneration.period);
    return Text::tr(
               "Regeneration: from 1 to (%1 + %2) / 15 + 1 = %3 energy, %4. The simulator's buttons take the average.")
        .arg(hero.wisdom)
        .arg(hero.intelligence)
        .arg(regeneration.mostGain)
        .arg(period);
}

QString sourceLine()
{
    return Text::tr("Divisions round down. Sources: the notes to the wizard staff patch 0.2, whose code could not be "
                    "checked; NetHack 3.4.3, allmain.c, moveloop() and spell.c, spelleffects().");
}

} // namespace yendor::staff::words
