#include "ui/piety/ledgerview.h"

#include "core/piety/standing.h"
#include "ui/piety/fields.h"
#include "ui/piety/ledgeradvice.h"

namespace yendor::ui::pietypage {
namespace {

Cell pietyCell(Range piety, Range luck, Range record, Range timeout)
{
    Cell cell = rangeCell(piety);
    cell.toolTip = Text::tr("Base luck %1\nRecord %2\nTimeout %3")
                       .arg(format::range(luck), format::range(record), format::range(timeout));
    return cell;
}

/// What was seen, or else in grey what enlightenment would say.
Cell messageCell(const Messages& seen, Range piety, God god, Rules rules)
{
    if (seen.isEmpty()) {
        return {.text = expectedBandText(piety, god, rules), .muted = true};
    }
    QStringList lines;
    for (const Message& message : seen) {
        lines << wording(message, rules) + u'\n' + meaning(message);
    }
    return {.text = messagesText(seen, rules), .toolTip = lines.join("\n\n")};
}

} // namespace

QList<Column> ledgerColumns()
{
    return {{Text::tr("#"), Qt::AlignRight},
            {Text::tr("Turn"), Qt::AlignRight},
            {Text::tr("Event")},
            {Text::tr("Value"), Qt::AlignRight},
            {Text::tr("Paid for"), Qt::AlignLeft, Text::tr("What the offering went to, or how the event turned out")},
            {Text::tr("Piety"), Qt::AlignRight, Text::tr("After the event")},
            {Text::tr("Message"), Qt::AlignLeft, Text::tr("What you saw; in grey, what enlightenment would say")}};
}

TableModel::Row ledgerCells(const Ledger& ledger, const QList<RowResult>& results, int row, Rules rules)
{
    if (row == 0) {
        const State start = ledger.hero.state();
        return {{},
                Cell::number(ledger.hero.turn),
                {.text = Text::tr("Start"), .toolTip = format::capitalised(heroText(ledger.hero)), .muted = true},
                {},
                {},
                pietyCell(start.piety, start.luck, start.record, start.timeout.bounds()),
                messageCell({}, start.piety, start.god(), rules)};
    }
    const Row& given = ledger.rows[row - 1];
    const RowResult& result = results[row - 1];
    const QString withheld = withheldText(result);
    Cell message = messageCell(given.seen, result.piety, result.god, rules);
    if (result.conflict) {
        message.tone = Tone::Warning;
        message.toolTip = conflictText(row - 1, *result.conflict);
    }
    return {
        {.text = format::number(row), .muted = true},
        given.turn ? Cell::number(result.turn.least) : Cell{.text = "?", .muted = true},
        {eventText(given.event, result.god.pantheon)},
        result.appraisal ? valueCell(*result.appraisal) : Cell{},
        {.text = withheld.isEmpty() ? effectsText(result) : Text::tr("%1, gift withheld").arg(effectsText(result)),
         .toolTip = withheld,
         .tone = toneOf(result)},
        pietyCell(result.piety, result.luck, result.record, result.timeout),
        message,
    };
}

ChartData pietyChart(const Ledger& ledger, const Replay& replayed, Rules rules)
{
    ChartData chart{.x = {Text::tr("Row")},
                    .y = {.title = Text::tr("Piety"), .includeZero = true},
                    .emptyText = Text::tr("Piety is charted here, row by row, once it is known.")};
    ChartSeries least{.name = Text::tr("Piety, at least"), .style = 0};
    ChartSeries possible{.name = Text::tr("Possible"), .kind = ChartSeries::Kind::Band, .style = 0};
    bool exact = true;
    for (qsizetype row = 0; row <= replayed.results.size() && !replayed.results.isEmpty(); ++row) {
        const Range piety = row == 0 ? ledger.hero.piety : replayed.results[row - 1].piety;
        exact = exact && piety.isExact();
        const QPointF low(static_cast<double>(row), static_cast<double>(piety.least));
        if (piety.hasLeast()) {
            least.points << low;
        }
        if (piety.hasLeast() && piety.hasMost()) {
            possible.points << low;
            possible.upper.emplaceBack(low.x(), static_cast<double>(piety.most));
        }
    }
    if (exact) {
        least.name = Text::tr("Piety");
        chart.series = {least};
    } else {
        chart.series = {possible, least};
    }

    const State hero = replayed.now.summary();
    const qint64 gift = hero.nextGiftAt().least;
    const bool crownIsNext = !hero.crowned && crownPiety < gift;
    chart.horizontalLines << ChartLine{static_cast<double>(gift), Text::tr("Next gift"), Tone::Good, !crownIsNext};
    if (!hero.crowned) {
        chart.horizontalLines << ChartLine{crownPiety, Text::tr("Crowning"), Tone::Warning, crownIsNext};
    }
    for (const Band& band : bands(rules)) {
        chart.zones << ChartZone{static_cast<double>(band.piety.least), static_cast<double>(band.piety.most + 1),
                                 band.phrase};
    }
    return chart;
}

} // namespace yendor::ui::pietypage
