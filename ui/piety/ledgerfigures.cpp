#include "ui/piety/ledgerfigures.h"

#include "core/piety/model/standing.h"
#include "core/words/piety/linewords.h"
#include "ui/piety/fields.h"

namespace yendor::ui::pietypage {
namespace {

/// Piety, or else luck; unknown if it may be anything.
Range figureOf(const RowResult& result, bool hasPiety)
{
    return hasPiety ? result.piety : result.luck == luckLimits ? Range{} : result.luck;
}

QPointF pointOf(const RowResult& result, bool hasPiety)
{
    return {static_cast<double>(result.turn.least), static_cast<double>(figureOf(result, hasPiety).least)};
}

/// A series for each of the latest few stretches in which the figure has a lower end.
QList<ChartSeries> knownStretches(const QList<RowResult>& results, bool hasPiety)
{
    constexpr qsizetype mostStretches = 8;
    const auto isKnown = [=](const RowResult& result) { return figureOf(result, hasPiety).hasLeast(); };
    QList<ChartSeries> stretches;
    for (auto result = results.begin(); (result = std::find_if(result, results.end(), isKnown)) != results.end();) {
        std::vector<QPointF> points;
        for (; result != results.end() && isKnown(*result); ++result) {
            const QPointF point = pointOf(*result, hasPiety);
            if (points.size() > 1 && points.back().y() == point.y() && points[points.size() - 2].y() == point.y()) {
                points.pop_back();
            }
            points.push_back(point);
        }
        if (points.front().x() != points.back().x()) {
            stretches << ChartSeries{
                .kind = ChartSeries::Kind::Step, .points = {points.begin(), points.end()}, .style = 0, .filled = true};
        }
    }
    return stretches.last(std::min(stretches.size(), mostStretches));
}

} // namespace

QList<Column> ledgerColumns(const Ledger& ledger)
{
    return {{Text::tr("Turn"), Qt::AlignRight},
            {Text::tr("Event")},
            {Text::tr("Outcome")},
            {ledger.hero.traits().hasPiety ? Text::tr("Piety") : Text::tr("Luck"), Qt::AlignRight,
             Text::tr("After the event"), true},
            {.title = Text::tr("The game said"), .minor = true}};
}

TableModel::Row ledgerCells(const LedgerLine& line, const QString& lead, const Ledger& ledger,
                            const QList<RowResult>& results, Rules rules)
{
    const LineWords words = lineWords(line, ledger, results, rules);
    const QString conflict = conflictText(line.rows.last(), results);
    const Range figure = figureOf(results[line.rows.last()], ledger.hero.traits().hasPiety);
    return {
        {.text = words.turn, .muted = true},
        {.text = lead + words.title, .tone = line.isGift ? Tone::Good : Tone::Neutral, .bold = line.isGift},
        {.text = words.outcome, .tone = words.tone, .chip = words.tone != Tone::Neutral},
        figure == Range{} ? Cell{} : rangeCell(figure),
        {.text = words.said,
         .toolTip = conflict.isEmpty() ? words.said : conflict,
         .tone = conflict.isEmpty() ? Tone::Neutral : Tone::Warning,
         .muted = conflict.isEmpty()},
    };
}

ChartData ledgerChart(const QList<LedgerLine>& lines, const Ledger& ledger, const Replay& replayed)
{
    const bool hasPiety = ledger.hero.traits().hasPiety;
    const QList<RowResult>& results = replayed.results;
    const bool isExact =
        std::ranges::all_of(results, [&](const RowResult& each) { return figureOf(each, hasPiety).isExact(); });
    const QString name = hasPiety ? Text::tr("Piety") : Text::tr("Luck");
    ChartData chart{.x = {Text::tr("Turn")},
                    .y = {.title = isExact ? name : Text::tr("%1, at least").arg(name), .includeZero = true},
                    .series = knownStretches(results, hasPiety)};
    if (chart.series.isEmpty()) {
        return chart;
    }
    chart.series.last().name = chart.y.title;
    for (const LedgerLine& line : lines) {
        if (const RowResult& result = results[line.rows.first()];
            line.isGift && figureOf(result, hasPiety).hasLeast()) {
            chart.marks << ChartMark{pointOf(result, hasPiety), line.artifact ? line.artifact->name : Text::tr("Gift"),
                                     Tone::Good};
        }
    }
    if (const qint64 gift = replayed.now.summary().nextGiftAt().least; hasPiety) {
        chart.horizontalLines << ChartLine{static_cast<double>(gift), Text::tr("Next gift"), Tone::Good,
                                           gift < crownPiety};
    }
    return chart;
}

} // namespace yendor::ui::pietypage
