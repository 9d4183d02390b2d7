#include "ui/staff/comparisonfigures.h"

#include "core/words/format.h"

namespace yendor::ui::staffpage {
namespace {

QString chargingTimeText(const Charging& charging)
{
    if (charging.isSure()) {
        return format::number(qRound64(charging.rule->turns));
    }
    return charging.rule ? Text::tr("by luck") : Text::tr("never");
}

QString applyAtText(const Charging& charging)
{
    return charging.isSure() ? format::number(charging.rule->applyAt) : Text::tr("–");
}

/// A figure, followed by what the other reading gives if that differs.
Cell eitherReading(const QString& figure, const QString& other, Staff staff)
{
    if (figure == other) {
        return {.text = figure};
    }
    return {.text = Text::tr("%1 [%2]").arg(figure, other),
            .toolTip = Text::tr("%1 by %2, but %3 by %4")
                           .arg(figure, readingText(staff.reading), other, readingText(staff.reread().reading))};
}

Cell chargingTimeCell(const Comparison::Row& row)
{
    Cell cell = eitherReading(chargingTimeText(row.charging), chargingTimeText(row.byOtherReading), row.staff);
    if (cell.toolTip.isEmpty() && !row.charging.rule) {
        cell.toolTip = Text::tr("The most that it can store is %1").arg(row.charging.reach.mostStored);
    }
    return cell;
}

} // namespace

QList<Column> comparisonColumns()
{
    return {
        {Text::tr("Staff"), Qt::AlignRight, Text::tr("Enchantment")},
        {Text::tr("Turns to\ncharge"), Qt::AlignRight,
         Text::tr("Mean turns from empty to the goal, by the recommended rule")},
        {Text::tr("Apply\nat"), Qt::AlignRight, Text::tr("The energy at which to apply, for that time")},
        {Text::tr("Use\nwithin"), Qt::AlignRight, Text::tr("Turns that may pass between uses without a leak")},
        {Text::tr("Leak"), Qt::AlignRight, Text::tr("The share of the charge that a later use loses")},
        {Text::tr("Melee\nbonus"), Qt::AlignRight, Text::tr("Extra damage, and energy used, with each blow")},
        {Text::tr("Blows"), Qt::AlignRight, Text::tr("Blows with a bonus from a full staff, one a turn")},
        {Text::tr("Cap"), Qt::AlignRight, Text::tr("The most that one apply takes")},
        {Text::tr("Overflow\ncost"), Qt::AlignRight, Text::tr("What an overflow takes off the cap for good")},
    };
}

QList<TableModel::Row> comparisonRows(const Comparison& comparison)
{
    QList<TableModel::Row> rows;
    for (const Comparison::Row& compared : comparison.rows) {
        const auto& [staff, charging, other] = compared;
        TableModel::Row row{
            {.text = format::signedNumber(staff.enchantment)},
            chargingTimeCell(compared),
            eitherReading(applyAtText(charging), applyAtText(other), staff),
            {.text = staff.alwaysLeaks() ? Text::tr("–") : format::number(staff.idleLimit()),
             .toolTip = format::capitalised(idleLimitText(staff))},
            Cell::percent(staff.leakPercent() / 100.0),
            Cell::number(staff.meleeBonus()),
            Cell::number(blowsWhenFull(staff)),
            eitherReading(format::number(staff.cap()), format::number(staff.reread().cap()), staff),
            eitherReading(format::number(staff.overflowCost()), format::number(staff.reread().overflowCost()), staff),
        };
        for (Cell& cell : row) {
            cell.bold = staff == comparison.problem.staff;
        }
        rows << row;
    }
    return rows;
}

QString comparisonLegend(Reading reading)
{
    return Text::tr(
               "Yours is in bold. [Brackets] give the figure by %1, where it differs. At ±6 and ±7 every use leaks.")
        .arg(readingText(Staff{.reading = reading}.reread().reading));
}

} // namespace yendor::ui::staffpage
