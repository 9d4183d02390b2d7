#include "app/toolcommands.h"

#include "ui/staff/wording.h"
#include "ui/widgets/format.h"

namespace yendor::app {
namespace {

using ui::staffpage::Words;

QString staffCapLine(staff::Staff staff)
{
    const QString absorbs = staff.absorbed(staff::capacity) == 0
                                ? Words::tr("nothing")
                                : Words::tr("%1% of your energy, up to %2").arg(staff.sharePercent()).arg(staff.cap());
    return staff.cap() == staff.reread().cap() || staff.sharePercent() == 0
               ? absorbs
               : Words::tr("%1 (up to %2 by %3)")
                     .arg(absorbs, ui::format::number(staff.reread().cap()),
                          ui::staffpage::readingText(staff.reread().reading));
}

QString staffOverflowLine(staff::Staff staff)
{
    const QString harm = Words::tr("what goes past 500 comes off your hit points");
    return staff.overflowCost() == 0 && staff.reread().overflowCost() == 0
               ? harm
               : Words::tr("%1,\n             and the cap falls by %2 for good (%3 by %4)")
                     .arg(harm, ui::format::number(staff.overflowCost()),
                          ui::format::number(staff.reread().overflowCost()),
                          ui::staffpage::readingText(staff.reread().reading));
}

QString describeStaff(const JsonField& request)
{
    const staff::Staff staff{.enchantment =
                                 request["enchantment"].integer(staff::leastEnchantment, staff::mostEnchantment),
                             .recharges = request["recharges"].integer(0, staff::mostRecharges, 0),
                             .reading = request["reading"].choice(staff::Reading::Examples)};
    const QString leak = staff.alwaysLeaks() ? Words::tr("%1% of the charge, at every use").arg(staff.leakPercent())
                                             : Words::tr("%1% of the charge, if unused for more than %2")
                                                   .arg(staff.leakPercent())
                                                   .arg(ui::format::turns(staff.idleLimit()));
    const QStringList lines{
        Words::tr("%1 wizard staff, with %2")
            .arg(ui::format::signedNumber(staff.enchantment),
                 ui::format::counted(staff.recharges, Words::tr("full recharge"), Words::tr("full recharges"))),
        Words::tr("  Absorbs    %1").arg(staffCapLine(staff)),
        Words::tr("  Charges to %1").arg(staff::mostHeld(staff)),
        Words::tr("  Leaks      %1").arg(leak),
        Words::tr("  Melee      +%1 damage for as much energy; %2 from a full staff")
            .arg(staff.meleeBonus())
            .arg(ui::format::counted(staff::blowsWhenFull(staff), Words::tr("blow"), Words::tr("blows"))),
        Words::tr("  Overflow   %1").arg(staffOverflowLine(staff)),
        Words::tr("The rules follow the patch's notes; the patch itself could not be checked."),
    };
    return lines.join(u'\n');
}

} // namespace

QList<Command> staffCommands()
{
    return {{.name = "staff",
             .argument = "enchantment",
             .description = Words::tr("Print a wizard staff's figures at this enchantment."),
             .options = {{"recharges", "count", Words::tr("How often it has overflowed, 0 to 7.")},
                         {"reading", "name",
                          Words::tr("The recharge penalty: examples (10, the default) or formula (5).")}},
             .run = describeStaff}};
}

} // namespace yendor::app
