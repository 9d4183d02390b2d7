#include "ui/staff/comparisonfigures.h"

#include "core/words/format.h"
#include "core/words/staff/comparisonadvice.h"
#include "ui/staff/scope.h"

namespace yendor::ui::staffpage {
namespace {

/// A mean of the recommended rule, followed by what the other reading gives if that differs.
Cell meanCell(const Comparison::Row& row, double RuleScore::* mean)
{
    const auto textOf = [=](const Charging& charging) {
        return charging.isSure() ? format::number(qRound64((*charging.rule).*mean)) : Text::tr("–");
    };
    const QString figure = textOf(row.charging);
    const QString other = textOf(row.byOtherReading);
    if (figure == other) {
        return {.text = figure};
    }
    return {.text = Text::tr("%1 [%2]").arg(figure, other),
            .toolTip =
                Text::tr("%1 by %2, but %3 by %4")
                    .arg(figure, readingText(row.staff.reading), other, readingText(row.staff.reread().reading))};
}

} // namespace

QList<Column> comparisonColumns()
{
    return {
        {Text::tr("Staff"), Qt::AlignRight, Text::tr("Yours is in bold. Enter or a double click tries another.")},
        {Text::tr("Use within"), Qt::AlignRight, Text::tr("Turns that may pass between uses without a leak"), true},
        {Text::tr("Leak"), Qt::AlignRight, Text::tr("The share of the charge that a later use loses"), true},
        {Text::tr("Damage"), Qt::AlignRight, Text::tr("Extra damage, and energy used, with each blow")},
        {Text::tr("Applies"), Qt::AlignRight, Text::tr("Applies from empty to the goal, on average"), true},
        {Text::tr("Turns"), Qt::AlignRight, Text::tr("Turns from empty to the goal, on average")},
        {.alignment = Qt::AlignHCenter},
    };
}

QList<TableModel::Row> comparisonRows(const Comparison& comparison)
{
    QList<TableModel::Row> rows;
    for (const Comparison::Row& compared : comparison.rows) {
        const Staff staff = compared.staff;
        const Advice remark = enchantmentRemark(comparison, compared);
        TableModel::Row row{
            {.text = format::signedNumber(staff.enchantment)},
            {.text = staff.alwaysLeaks() ? Text::tr("–") : format::number(staff.idleLimit()),
             .toolTip = format::capitalised(idleLimitText(staff)),
             .shade = 0.6 * staff.idleLimit() / Staff().idleLimit()},
            Cell::percent(staff.leakPercent() / 100.0),
            {.text = format::signedNumber(staff.meleeBonus()),
             .shade = 0.6 * (staff.meleeBonus() - 1) / usualEnchantment},
            meanCell(compared, &RuleScore::applies),
            meanCell(compared, &RuleScore::turns),
            {.text = remark.headline, .tone = remark.tone, .chip = !remark.headline.isEmpty()},
        };
        for (Cell& cell : row) {
            cell.bold = staff == comparison.problem.staff;
        }
        rows.prepend(row);
    }
    return rows;
}

} // namespace yendor::ui::staffpage
