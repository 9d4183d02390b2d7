#include "ui/piety/ledgerfigures.h"

#include "core/piety/model/standing.h"
#include "core/words/piety/ledgeradvice.h"
#include "ui/piety/fields.h"
#include "ui/piety/scope.h"

namespace yendor::ui::pietypage {
namespace {

Cell standingCell(const RowResult& result, bool netHack)
{
    Cell cell = rangeCell(netHack ? result.luck : result.piety);
    cell.toolTip =
        (netHack ? Text::tr("Anger %1") : Text::tr("Base luck %1"))
            .arg(format::range(netHack ? result.anger : result.luck))
        + Text::tr("\nAlignment %1\nTimeout %2").arg(format::range(result.record), format::range(result.timeout));
    return cell;
}

Cell turnCell(const Row& row, const RowResult& result)
{
    if (row.turn) {
        return Cell::number(result.turn.least);
    }
    return {.text = row.between.hasMost() ? Text::tr("by %1").arg(format::number(row.between.most)) : "?",
            .alignment = Qt::AlignRight,
            .muted = true};
}

/// What was seen, or else in grey what enlightenment would say.
Cell messageCell(const Messages& seen, Range piety, God god, Rules rules)
{
    if (seen.isEmpty()) {
        return {.text = expectedBandText(piety, god, rules), .muted = true};
    }
    QStringList lines;
    for (const Message& message : seen) {
        lines << wording(message, rules) + u'\n' + meaning(message, GameVersion::FiqHack);
    }
    return {.text = messagesText(seen, rules), .toolTip = lines.join("\n\n")};
}

/// A copy of `blank` for each run of rows in which piety is bounded: from below for a line, and on both sides for a
/// band. Only the latest few runs are kept, and the last has the name.
QList<ChartSeries> unbrokenRuns(const QList<Range>& piety, qsizetype firstRow, ChartSeries blank)
{
    constexpr qsizetype mostRuns = 8;
    const QString name = std::exchange(blank.name, {});
    QList<ChartSeries> runs;
    bool broken = true;
    for (qsizetype row = firstRow; row < firstRow + piety.size(); ++row) {
        const Range each = piety[row - firstRow];
        if (!each.hasLeast() || (blank.isBand() && !each.hasMost())) {
            broken = true;
            continue;
        }
        ChartSeries& run = std::exchange(broken, false) ? runs.emplaceBack(blank) : runs.last();
        run.points.emplaceBack(static_cast<double>(row), static_cast<double>(each.least));
        if (blank.isBand()) {
            run.upper.emplaceBack(static_cast<double>(row), static_cast<double>(each.most));
        }
    }
    if (!runs.isEmpty()) {
        runs.last().name = name;
    }
    return runs.last(std::min(runs.size(), mostRuns));
}

} // namespace

QList<Column> ledgerColumns(GameVersion version)
{
    return {{Text::tr("#"), Qt::AlignRight},
            {Text::tr("Turn"), Qt::AlignRight},
            {Text::tr("Event")},
            {Text::tr("Value"), Qt::AlignRight},
            {Text::tr("Paid for"), Qt::AlignLeft, Text::tr("What the offering went to, or how the event turned out")},
            {isNetHack(version) ? Text::tr("Luck") : Text::tr("Piety"), Qt::AlignRight, Text::tr("After the event")},
            {Text::tr("Message"), Qt::AlignLeft, Text::tr("What you saw; in grey, what enlightenment would say")}};
}

TableModel::Row ledgerCells(const Ledger& ledger, const QList<RowResult>& results, int row, Rules rules)
{
    const bool netHack = ledger.hero.playsNetHack();
    const Row& given = ledger.rows[row];
    const RowResult& result = results[row];
    const QString withheld = withheldText(result);
    Cell message = messageCell(given.seen, netHack ? Range{} : result.piety, result.god, rules);
    if (result.conflict) {
        message.tone = Tone::Warning;
        message.toolTip = conflictText(row, *result.conflict);
    }
    constexpr qsizetype mostWays = 3;
    const Cell paidFor =
        result.effects.size() > mostWays
            ? Cell{.text = Text::tr("unknown"), .toolTip = format::capitalised(effectsText(result)), .muted = true}
            : Cell{.text = withheld.isEmpty() ? effectsText(result)
                                              : Text::tr("%1, gift withheld").arg(effectsText(result)),
                   .toolTip = withheld,
                   .tone = toneOf(result)};
    return {
        {.text = format::number(row + 1), .muted = true},
        turnCell(given, result),
        {rowText(given, result.god.pantheon, ledger.hero.version())},
        result.appraisal ? valueCell(*result.appraisal) : Cell{},
        paidFor,
        standingCell(result, netHack),
        message,
    };
}

ChartData pietyChart(const Ledger& ledger, const Replay& replayed, Rules rules)
{
    ChartData chart{.x = {Text::tr("Row")},
                    .y = {.title = Text::tr("Piety"), .includeZero = true},
                    .emptyText = Text::tr("Piety is charted here, row by row, once it is known.")};
    constexpr qsizetype mostRows = 300; // more would run together
    const qsizetype first = std::max<qsizetype>(0, replayed.results.size() - mostRows);
    QList<Range> piety;
    for (qsizetype row = first; row <= replayed.results.size() && !replayed.results.isEmpty(); ++row) {
        piety << (row == 0 ? ledger.hero.piety : replayed.results[row - 1].piety);
    }
    if (std::ranges::all_of(piety, &Range::isExact)) {
        chart.series = unbrokenRuns(piety, first, {.name = Text::tr("Piety"), .style = 0});
    } else {
        chart.series =
            unbrokenRuns(piety, first, {.name = Text::tr("Possible"), .kind = ChartSeries::Kind::Band, .style = 0})
            + unbrokenRuns(piety, first, {.name = Text::tr("Piety, at least"), .style = 0});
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

Gauge pietyGauge(const State& hero)
{
    const auto gift = static_cast<double>(hero.nextGiftAt().least);
    Gauge gauge{.most = hero.crowned ? gift : std::max<double>(gift, crownPiety),
                .value = static_cast<double>(hero.piety.least),
                .upTo = hero.piety.hasMost() ? std::optional(static_cast<double>(hero.piety.most)) : std::nullopt,
                .marks = {{gift, Text::tr("Gift %1").arg(format::number(hero.nextGiftAt().least))}}};
    if (!hero.crowned) {
        gauge.marks.insert(gift < crownPiety ? 1 : 0,
                           {crownPiety, Text::tr("Crown %1").arg(format::number(crownPiety))});
    }
    return gauge;
}

} // namespace yendor::ui::pietypage
