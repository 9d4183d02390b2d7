#include "core/game/write/ledger/repeats.h"

namespace yendor::read {
namespace {

bool isOnSameTurn(const GameEdit& edit)
{
    const auto turn = edit.view.screen.turn();
    return turn && turn == edit.state.turn.value_or(edit.ledger.now);
}

/// NetHack's history has no turns, and holds lines between those that its top line was seen to show. That line wraps
/// over three rows at most.
bool isBareHistory(const GameEdit& edit)
{
    constexpr qsizetype topLineRows = 3;
    const QList<Sentence>& sentences = edit.view.sentences;
    return !edit.ledger.hero.traits().stampsHistory && !sentences.isEmpty()
           && sentences.last().lastLine - sentences.first().firstLine >= topLineRows;
}

bool isTopLine(const GameEdit& edit)
{
    return !edit.ledger.hero.traits().stampsHistory && !isBareHistory(edit) && !edit.state.heard.isEmpty();
}

} // namespace

bool mayRepeatLedger(const GameEdit& edit)
{
    const Frame& frame = edit.view.screen;
    const ReaderState& state = edit.state;
    if (edit.view.overlap.joins || frame.allNew || frame.isStamped()) {
        return false;
    }
    if (state.heard.isEmpty() || isBareHistory(edit)) {
        return true;
    }
    // Ctrl-P cannot bring a top line back at a question or a pause. FIQHack pauses only to clear its messages, so
    // nothing on either side of a pause is shown twice.
    const bool isRuledOut =
        isTopLine(edit) ? state.prompt || state.paused : (frame.paused || state.paused) && !frame.covered;
    return isOnSameTurn(edit) && !isRuledOut;
}

void doubtRepeats(const GameEdit& edit, QList<FoundRow>& rows)
{
    if (rows.isEmpty() || !mayRepeatLedger(edit)) {
        return;
    }
    QList<FoundRow> asOld;
    for (const FoundRow& found : std::as_const(rows)) {
        asOld << FoundRow{pastedRow({1, found.row.turns().most}, found.row.event, found.row.seen),
                          FoundRow::Age::Earlier};
    }
    piety::Ledger trial = edit.ledger;
    const QList<RowStatus> status = mergeRows(trial, asOld);
    const qsizetype lastKnown =
        std::max(status.lastIndexOf(RowStatus::Repeated), status.lastIndexOf(RowStatus::Completes));
    const bool isOld = isOnSameTurn(edit) && !isTopLine(edit);
    for (qsizetype index = 0;
         index < rows.size() && (isBareHistory(edit) ? index <= lastKnown : status[index] == RowStatus::Repeated);
         ++index) {
        if (isOld) {
            rows[index] = asOld[index];
        } else {
            rows[index].row.doubtful = true;
        }
    }
}

void settleDoubts(GameEdit& edit, QList<FoundRow>& rows)
{
    const View& view = edit.view;
    if (!view.screen.isStamped() || view.sentences.isEmpty() || !view.sentences.first().turns.isExact()) {
        return;
    }
    // The page may start in the middle of its first turn.
    const Range span{view.sentences.first().turns.least + 1,
                     view.isOldPage ? view.sentences.last().turns.most - 1 : Range::endless};
    const auto isSettled = [span](const piety::Row& row) {
        return row.doubtful && row.pasted && span.contains(row.turns());
    };
    if (edit.ledger.rows.removeIf(isSettled) > 0) {
        for (FoundRow& found : rows) {
            found.age = found.age == FoundRow::Age::Read ? FoundRow::Age::Earlier : found.age;
        }
    }
}

} // namespace yendor::read
