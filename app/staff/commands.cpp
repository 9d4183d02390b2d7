#include "app/toolcommands.h"

#include "core/words/format.h"
#include "core/words/staff/words.h"

namespace yendor::app {
namespace {

using StaffText = staff::words::Text;

QString staffCapLine(staff::Staff staff)
{
    const QString absorbs =
        staff.absorbed(staff::capacity) == 0
            ? StaffText::tr("nothing")
            : StaffText::tr("%1% of your energy, up to %2").arg(staff.sharePercent()).arg(staff.cap());
    return staff.cap() == staff.reread().cap() || staff.sharePercent() == 0
               ? absorbs
               : StaffText::tr("%1 (up to %2 by %3)")
                     .arg(absorbs, format::number(staff.reread().cap()),
                          staff::words::readingText(staff.reread().reading));
}

QString staffOverflowLine(staff::Staff staff)
{
    const QString harm = StaffText::tr("what goes past 500 comes off your hit points");
    return staff.overflowCost() == 0 && staff.reread().overflowCost() == 0
               ? harm
               : StaffText::tr("%1,\n             and the cap falls by %2 for good (%3 by %4)")
                     .arg(harm, format::number(staff.overflowCost()), format::number(staff.reread().overflowCost()),
                          staff::words::readingText(staff.reread().reading));
}

QString describeStaff(const JsonField& request)
{
    const staff::Staff staff{.enchantment =
                                 request["enchantment"].integer(staff::leastEnchantment, staff::mostEnchantment),
                             .recharges = request["recharges"].integer(0, staff::mostRecharges, 0),
                             .reading = request["reading"].choice(staff::Reading::Examples)};
    const QString leak = staff.alwaysLeaks() ? StaffText::tr("%1% of the charge, at every use").arg(staff.leakPercent())
                                             : StaffText::tr("%1% of the charge, if unused for more than %2")
                                                   .arg(staff.leakPercent())
                                                   .arg(format::turns(staff.idleLimit()));
    const QStringList lines{
        StaffText::tr("%1 wizard staff, with %2")
            .arg(format::signedNumber(staff.enchantment),
                 format::counted(staff.recharges, StaffText::tr("full recharge"), StaffText::tr("full recharges"))),
        StaffText::tr("  Absorbs    %1").arg(staffCapLine(staff)),
        StaffText::tr("  Charges to %1").arg(staff::mostHeld(staff)),
        StaffText::tr("  Leaks      %1").arg(leak),
        StaffText::tr("  Melee      +%1 damage for as much energy; %2 from a full staff")
            .arg(staff.meleeBonus())
            .arg(format::counted(staff::blowsWhenFull(staff), StaffText::tr("blow"), StaffText::tr("blows"))),
        StaffText::tr("  Overflow   %1").arg(staffOverflowLine(staff)),
        StaffText::tr("The rules follow the patch's notes; the patch itself could not be checked."),
    };
    return lines.join(u'\n');
}

} // namespace

QList<Command> staffCommands()
{
    return {{.name = "staff",
             .argument = "enchantment",
             .description = StaffText::tr("Print a wizard staff's figures at this enchantment."),
             .options = {{"recharges", "count", StaffText::tr("How often it has overflowed, 0 to 7.")},
                         {"reading", "name",
                          StaffText::tr("The recharge penalty: examples (10, the default) or formula (5).")}},
             .run = describeStaff}};
}

} // namespace yendor::app
