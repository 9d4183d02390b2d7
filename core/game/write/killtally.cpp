#include "core/game/write/killtally.h"

#include "core/piety/model/standing.h"

namespace yendor::read {
namespace {

using piety::MessageKind;

bool isTally(const piety::Row& row)
{
    return row.pasted && row.seen.size() == 1 && row.seen.first().kind == MessageKind::Kills;
}

/// Each takes a record r to min(r + amount, ceiling), and so do two in a row.
piety::Message sumOf(const std::optional<piety::Message>& first, piety::Message second)
{
    constexpr int most = 100'000;
    if (first) {
        second.ceiling = std::max(-most, std::min(first->ceiling + second.amount, second.ceiling));
        second.amount = std::clamp(first->amount + second.amount, -most, most);
    }
    return second;
}

qint64 leastAfter(const piety::Message& kills, const piety::State& hero)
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
bool isDue(const piety::Message& kills, const piety::State& hero)
{
    const qint64 least = leastAfter(kills, hero);
    return least < hero.record.least || (least > hero.record.least && hero.record.least < piety::crownRecord)
           || hero.record.most < 0;
}

} // namespace

void tallyKills(LedgerEdit& edit, QList<FoundRow>& rows, bool mayRepeat)
{
    std::optional<piety::Message>& sum = edit.state.deeds.kills;
    QList<piety::Row>& held = edit.ledger.rows;
    if (!held.isEmpty() && !held.constLast().pasted) {
        sum.reset(); // the player's own word may have counted them
    }
    const auto changesAnything = [&sum](const piety::State& hero) {
        return leastAfter(*sum, hero) != hero.record.least;
    };

    QList<FoundRow> kept;
    std::optional<Range> lastKill;
    bool followsLoss = false;
    for (FoundRow& found : rows) {
        const bool isNews = found.age == FoundRow::Age::New;
        if (isTally(found.row)) {
            const piety::Message& kill = found.row.seen.first();
            if (isNews && (kill.amount < 0 || !(mayRepeat || found.row.doubtful))) {
                sum = sumOf(sum, kill);
                lastKill = found.row.turns();
            }
            continue;
        }
        if (isNews && mayLowerRecord(found.row)) {
            if (sum && (followsLoss || inAnyWorld(edit.known(), changesAnything))) {
                kept << FoundRow{pastedRow(found.row.turns(), piety::Notice{}, {*sum})};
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
    const bool sameTurn =
        !held.isEmpty() && held.constLast().turns().least >= lastKill->most && mayLowerRecord(held.constLast());
    if (!followsLoss && !sameTurn
        && !inAnyWorld(edit.known(), [&sum](const piety::State& hero) { return isDue(*sum, hero); })) {
        return;
    }
    if (rows.isEmpty() && !held.isEmpty() && isTally(held.constLast())) {
        sum = sumOf(held.takeLast().seen.first(), *sum);
    }
    const Range turns = rows.isEmpty() ? *lastKill : lastKill->clamped(rows.last().row.turns().least, Range::endless);
    rows << FoundRow{pastedRow(turns, piety::Notice{}, {*std::exchange(sum, {})})};
}

} // namespace yendor::read
