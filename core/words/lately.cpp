#include "core/words/lately.h"

#include "core/staff/history.h"
#include "core/words/format.h"
#include "core/words/piety/linewords.h"
#include "core/words/staff/actionadvice.h"
#include "core/words/staff/words.h"

namespace yendor::now {
namespace {

QList<Line> latestEvents(const GameAnalysis& analysis, qsizetype most)
{
    const Game& game = analysis.game();
    const QList<piety::RowResult>& results = analysis.piety().results;
    const QList<piety::LedgerLine>& all = analysis.piety().lines;
    QList<Line> lines;
    for (auto line = all.crbegin(); line != all.crend() && lines.size() < most; ++line) {
        const piety::words::LineWords words = piety::words::lineWords(*line, game.piety, results, game.rules);
        lines << Line{.lead = words.turn,
                      .title = words.title,
                      .outcome = words.outcome,
                      .tone = words.tone,
                      .link = {piety::words::pages::ledger},
                      .turn = results[line->rows.last()].turn.least};
    }
    return lines;
}

QList<Line> latestUses(const staff::Timeline& timeline, qsizetype most)
{
    if (std::ranges::none_of(timeline.actions, staff::isUse, &staff::Action::type)) {
        return {};
    }
    const staff::History history = historyOf(timeline);
    const bool dated = hasGameClock(timeline);
    QList<Line> lines;
    for (qsizetype index = history.actions.size() - 1; index >= 0 && lines.size() < most; --index) {
        if (const staff::Action& action = history.actions[index]; isUse(action.type) && !action.simulated) {
            const staff::State& before = history.before(index);
            const Advice what = staff::words::rowAdvice(verdictOn(action, history.steps[index]), before);
            lines << Line{.lead = dated ? format::number(before.turn.least) : QStringLiteral("?"),
                          .title = Text::tr("Staff: %1").arg(what.headline),
                          .outcome = Text::tr("holds %1").arg(format::range(history.steps[index].after.stored)),
                          .tone = what.tone,
                          .link = {staff::words::pages::simulator},
                          .turn = dated ? before.turn.least : 0};
        }
    }
    return lines;
}

} // namespace

QList<Line> lately(const GameAnalysis& analysis, qsizetype most)
{
    QList<Line> lines = latestEvents(analysis, most);
    qsizetype place = 0;
    for (const Line& use : latestUses(analysis.game().staff, most)) {
        while (place < lines.size() && lines[place].turn > use.turn) {
            ++place;
        }
        lines.insert(place++, use);
    }
    return lines.mid(0, most);
}

} // namespace yendor::now
