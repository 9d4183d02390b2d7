#include "ui/staff/wording.h"

#include "ui/widgets/format.h"

namespace yendor::ui::staffpage {
namespace {

QString operand(int value)
{
    return value < 0 ? u'(' + format::number(value) + u')' : format::number(value);
}

QString castText(const staff::Action& action)
{
    QString text = action.spell.isEmpty() ? Words::tr("cast for %1").arg(format::number(action.amount))
                                          : Words::tr("cast %1").arg(action.spell);
    if (action.amulet) {
        text = Words::tr("%1, Amulet").arg(text);
    }
    return action.failed ? Words::tr("%1, failed").arg(text) : text;
}

} // namespace

QString actionTitle(staff::ActionType type)
{
    using enum staff::ActionType;
    switch (type) {
    case Apply: return Words::tr("Apply");
    case Cast: return Words::tr("Cast");
    case Hit: return Words::tr("Hit");
    case Wait: return Words::tr("Wait");
    case Wield: return Words::tr("Wield");
    case Unwield: return Words::tr("Unwield");
    case SetEnergy: return Words::tr("Set energy");
    case Enchant: return Words::tr("Enchant");
    case SetHp: return Words::tr("Set hit points");
    case SetMaxEnergy: return Words::tr("Set max energy");
    case SetLevel: return Words::tr("Set level");
    case TakeEye: return Words::tr("Take the Eye");
    case DropEye: return Words::tr("Drop the Eye");
    }
    return {};
}

QString actionText(const staff::Action& action)
{
    QString verb = actionTitle(action.type);
    verb[0] = verb[0].toLower();
    using enum staff::ActionType;
    switch (action.type) {
    case Cast: return castText(action);
    case Wait: return verb + u' ' + format::turns(action.amount);
    case Enchant: return Words::tr("%1 to %2").arg(verb, format::signedNumber(action.amount));
    case SetEnergy:
    case SetHp:
    case SetMaxEnergy:
    case SetLevel: return Words::tr("%1 to %2").arg(verb, format::number(action.amount));
    default: return verb;
    }
}

QString readingText(staff::Reading reading)
{
    return reading == staff::Reading::Examples ? Words::tr("the notes' examples") : Words::tr("the notes' formula");
}

QString capSum(staff::Staff staff)
{
    const QString sum = Words::tr("100 − 10 × %1 − %2 × %3")
                            .arg(operand(staff.enchantment))
                            .arg(staff::rechargePenalty(staff.reading))
                            .arg(staff.recharges);
    return staff.cap() == 0 ? Words::tr("%1, which leaves nothing").arg(sum)
                            : Words::tr("%1 = %2").arg(sum).arg(staff.cap());
}

QStringList staffWorking(staff::Staff staff)
{
    return {
        Words::tr("Share of your energy absorbed: (9 − %1) / 10, kept within 0 and 1 = %2%")
            .arg(operand(staff.enchantment))
            .arg(staff.sharePercent()),
        Words::tr("Cap on one apply, by %1: %2").arg(readingText(staff.reading), capSum(staff)),
        Words::tr("Idle turns allowed: 300 − 50 × %1 = %2").arg(staff.size()).arg(staff.idleLimit()),
        Words::tr("Leak: 10 × (%1 + 1), at most 100 = %2%").arg(staff.size()).arg(staff.leakPercent()),
        Words::tr("Melee bonus: max(%1, 0) + 1 = %2").arg(staff.enchantment).arg(staff.meleeBonus()),
    };
}

QString regenerationWorking(const staff::Hero& hero)
{
    const staff::Regeneration regeneration = hero.regeneration();
    if (regeneration.isStopped()) {
        return Words::tr("Regeneration: none while Stressed or worse.");
    }
    const QString period = hero.eye ? Words::tr("every turn, with the Eye")
                                    : Words::tr("every (38 − %1) × %2 / 6 = %3 turns")
                                          .arg(hero.level)
                                          .arg(hero.wizard ? 3 : 4)
                                          .arg(regeneration.period);
    return Words::tr("Regeneration: from 1 to (%1 + %2) / 15 + 1 = %3 energy, %4")
        .arg(hero.wisdom)
        .arg(hero.intelligence)
        .arg(regeneration.mostGain)
        .arg(period);
}

QString sourceLine()
{
    return Words::tr("Divisions round down. Sources: the notes to the wizard staff patch 0.2, whose code could not be "
                     "checked; NetHack 3.4.3, allmain.c, moveloop() and spell.c, spelleffects().");
}

} // namespace yendor::ui::staffpage
