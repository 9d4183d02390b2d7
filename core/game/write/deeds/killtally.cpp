#include "core/game/write/deeds/killtally.h"

#include "core/piety/model/standing.h"

namespace yendor::read {
namespace {

using piety::MessageKind;

bool isTally(const piety::Row& row)
{
    return row.pasted && row.seen.size() == 1 && row.seen.first().kind == MessageKind::Kills;
}

/// Two in a row change the record as one does.
RecordChange sumOf(RecordChange first, RecordChange second)
{
    constexpr qint64 most = 100'000;
    const auto bounded = [&](qint64 value) { return static_cast<int>(std::clamp(value, -most, most)); };
    return {bounded(qint64{first.amount} + second.amount),
            bounded(std::min<qint64>(qint64{first.ceiling} + second.amount, second.ceiling))};
}

RecordChange changeIn(const piety::Row& tally)
{
    return {tally.seen.first().amount, tally.seen.first().ceiling};
}

FoundRow rowOf(RecordChange kills, Range turns)
{
    return {pastedRow(turns, piety::Notice{},
                      {{.kind = MessageKind::Kills, .amount = kills.amount, .ceiling = kills.ceiling}})};
}

qint64 leastAfter(RecordChange kills, const piety::State& hero)
{
    return std::min<qint64>((hero.record + kills.amount).least, kills.ceiling);
}

bool mayLowerRecord(const piety::Row& row)
{
    if (std::holds_alternative<piety::Offer>(row.event)) {
        // An absolution sets the record, whatever had been gained.
        const auto absolves = [](const piety::Message& each) {
            return each.kind == MessageKind::Absolved || each.kind == MessageKind::PartlyAbsolved;
        };
        return row.seen.first().kind != MessageKind::Consumed || std::ranges::any_of(row.seen, absolves);
    }
    return !row.seen.isEmpty() && !std::holds_alternative<piety::Wish>(row.event)
           && row.seen.first().kind != MessageKind::Band;
}

/// Whether the ledger would be wrong or needlessly wide without the sum.
bool isDue(RecordChange kills, const piety::State& hero)
{
    const qint64 least = leastAfter(kills, hero);
    return least < hero.record.least || (least > hero.record.least && hero.record.least < piety::crownRecord)
           || hero.record.most < 0 || hero.countedRecord;
}

/// A kill that may have been read before counts only if it costs.
bool countsAsKill(const FoundRow& found, bool mayRepeat)
{
    return found.age == FoundRow::Age::New && (changeIn(found.row).amount < 0 || !(mayRepeat || found.row.doubtful));
}

} // namespace

void tallyKills(GameEdit& edit, QList<FoundRow>& rows, bool mayRepeat)
{
    std::optional<RecordChange>& sum = edit.state.deeds.kills;
    piety::Rows& held = edit.ledger.rows;
    if (!held.isEmpty() && !held.last().pasted) {
        sum.reset(); // the player's own word may have counted them
    }
    if (rows.isEmpty()) {
        return;
    }
    const auto changesAnything = [&sum](const piety::State& hero) {
        return leastAfter(*sum, hero) != hero.record.least;
    };

    QList<FoundRow> kept;
    std::optional<Range> lastKill;
    bool followsLoss = false;
    for (const FoundRow& found : std::as_const(rows)) {
        if (isTally(found.row)) {
            if (countsAsKill(found, mayRepeat)) {
                const RecordChange kill = changeIn(found.row);
                sum = sum ? sumOf(*sum, kill) : kill;
                lastKill = found.row.turns();
            }
            continue;
        }
        if (found.age == FoundRow::Age::New && mayLowerRecord(found.row)) {
            if (sum && (followsLoss || edit.mayBe(changesAnything))) {
                kept << rowOf(*sum, found.row.turns());
            }
            sum.reset();
            followsLoss = true;
        }
        kept << found;
    }
    rows = kept;
    if (!sum || !lastKill) {
        return;
    }
    // The record's upper end rises with each turn, but not within the turn of a loss.
    const bool sameTurn = !held.isEmpty() && held.last().turns().least >= lastKill->most && mayLowerRecord(held.last());
    if (!followsLoss && !sameTurn && !edit.mayBe([&sum](const piety::State& hero) { return isDue(*sum, hero); })) {
        return;
    }
    if (rows.isEmpty() && !held.isEmpty() && isTally(held.last())) {
        sum = sumOf(changeIn(held.last()), *sum);
        held.removeLast();
    }
    const Range turns = rows.isEmpty() ? *lastKill : lastKill->clamped(rows.last().row.turns().least, Range::endless);
    rows << rowOf(*std::exchange(sum, {}), turns);
}

} // namespace yendor::read
