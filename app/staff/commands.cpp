#include "app/toolcommands.h"

#include "core/words/format.h"
#include "core/words/staff/words.h"

namespace yendor::app {
namespace {

using staff::words::Text;

QString staffCapLine(staff::Staff staff)
{
    const QString absorbs = staff.absorbed(staff::capacity) == 0
                                ? Text::tr("nothing")
                                : Text::tr("%1% of your energy, up to %2").arg(staff.sharePercent()).arg(staff.cap());
    return staff.cap() == staff.reread().cap() || staff.sharePercent() == 0
               ? absorbs
               : Text::tr("%1 (up to %2 by %3)")
                     .arg(absorbs, format::number(staff.reread().cap()),
                          staff::words::readingText(staff.reread().reading));
}

QString staffOverflowLine(staff::Staff staff)
{
    const QString harm = Text::tr("what goes past 500 comes off your hit points");
    return staff.overflowCost() == 0 && staff.reread().overflowCost() == 0
               ? harm
               : Text::tr("%1,\n             and the cap falls by %2 for good (%3 by %4)")
                     .arg(harm, format::number(staff.overflowCost()), format::number(staff.reread().overflowCost()),
                          staff::words::readingText(staff.reread().reading));
}

QString describeStaff(const JsonField& request)
{
    const staff::Staff staff{.enchantment =
                                 request["enchantment"].integer(staff::leastEnchantment, staff::mostEnchantment),
                             .recharges = request["recharges"].integer(0, staff::mostRecharges, 0),
                             .reading = request["reading"].choice(staff::Reading::Examples)};
    const QString leak = staff.alwaysLeaks() ? Text::tr("%1% of the charge, at every use").arg(staff.leakPercent())
                                             : Text::tr("%1% of the charge, if unused for more than %2")
                                                   .arg(staff.leakPercent())
                                                   .arg(format::turns(staff.idleLimit()));
    const QStringList lines{
        Text::tr("%1 wizard staff, with %2")
            .arg(format::signedNumber(staff.enchantment),
                 format::counted(staff.recharges, Text::tr("full recharge"), Text::tr("full recharges"))),
        Text::tr("  Absorbs    %1").arg(staffCapLine(staff)),
        Text::tr("  Charges to %1").arg(staff::mostHeld(staff)),
        Text::tr("  Leaks      %1").arg(leak),
        Text::tr("  Melee      +%1 damage for as much energy; %2 from a full staff")
            .arg(staff.meleeBonus())
            .arg(format::counted(staff::blowsWhenFull(staff), Text::tr("blow"), Text::tr("blows"))),
        Text::tr("  Overflow   %1").arg(staffOverflowLine(staff)),
        Text::tr("The rules follow the patch's notes; the patch itself could not be checked."),
    };
    return lines.join(u'\n');
}

} // namespace

QList<Command> staffCommands()
{
    return {
        {.name = "staff",
         .argument = "enchantment",
         .description = Text::tr("Print a wizard staff's figures at this enchantment."),
         .options = {{"recharges", "count", Text::tr("How often it has overflowed, 0 to 7.")},
                     {"reading", "name", Text::tr("The recharge penalty: examples (10, the default) or formula (5).")}},
         .run = describeStaff}};
}

} // namespace yendor::app
