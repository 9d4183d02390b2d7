#include "core/game/write/ledger/rowmerge.h"

#include "core/common/inputerror.h"
#include "core/common/limits.h"
#include "core/piety/ledger/tracker.h"
#include "core/piety/rules/prayer.h"

#include <QCoreApplication>

namespace yendor::read {
namespace {

using piety::Messages;
using piety::Offer;
using piety::Row;
using piety::Rows;

constexpr qsizetype nowhere = -1;

bool isSameMessage(const piety::Message& a, const piety::Message& b)
{
    return (a.fits(b) || b.fits(a)) && a.turnsAgo == b.turnsAgo && a.turn == b.turn;
}

bool holdsInOrder(const Messages& whole, const Messages& part)
{
    auto next = whole.begin();
    return std::ranges::all_of(part, [&](const piety::Message& message) {
        next = std::find_if(next, whole.end(), [&](const auto& each) { return isSameMessage(each, message); });
        if (next == whole.end()) {
            return false;
        }
        ++next;
        return true;
    });
}

/// All the messages of one event, from two texts that each show a part of it; nothing if they cannot be the same.
std::optional<Messages> messagesOfBoth(const Messages& a, const Messages& b)
{
    if (holdsInOrder(a, b) || holdsInOrder(b, a)) {
        return a.size() > b.size() ? a : b;
    }
    for (const auto& [first, second] : {std::pair{a, b}, {b, a}}) {
        for (qsizetype shared = std::min(first.size(), second.size()); shared > 0; --shared) {
            if (std::ranges::equal(first.last(shared), second.first(shared), isSameMessage)) {
                return first + second.sliced(shared);
            }
        }
    }
    return std::nullopt;
}

bool isSameEvent(const Row& held, const Row& found)
{
    if (held.seen.isEmpty() || found.seen.isEmpty()) {
        return held.seen.isEmpty() && found.seen.isEmpty() && held.event == found.event;
    }
    // The last line of an offering or a prayer, seen alone, is taken for a notice.
    const bool sameKind = held.event.index() == found.event.index() || std::holds_alternative<piety::Notice>(held.event)
                          || std::holds_alternative<piety::Notice>(found.event);
    return sameKind && messagesOfBoth(held.seen, found.seen);
}

/// The more exact of two names for one offering. The ledger's may be the player's own, and so it leads.
piety::Offering betterNamed(const piety::Offering& held, const piety::Offering& found)
{
    const bool vague = held == piety::Offering()
                       || (held == piety::Offering(piety::Gold{}) && std::holds_alternative<piety::Gold>(found));
    return vague ? found : held;
}

void complete(Row& held, const Row& found)
{
    if (std::holds_alternative<piety::Notice>(held.event)) {
        held.event = found.event;
    }
    if (auto* offer = std::get_if<Offer>(&held.event); offer && std::holds_alternative<Offer>(found.event)) {
        offer->offering = betterNamed(offer->offering, std::get<Offer>(found.event).offering);
    }
    held.seen = messagesOfBoth(held.seen, found.seen).value_or(held.seen);
    if (const Range turns = held.turns() & found.turns(); !turns.isEmpty()) {
        setTurns(held, turns);
    }
    held.doubtful = held.doubtful && !found.turn;
}

/// A step of a plan, or anything else that was typed with no reply.
bool awaitsReply(const Row& row)
{
    return !row.pasted && row.seen.isEmpty()
           && (std::holds_alternative<Offer>(row.event) || std::holds_alternative<piety::Pray>(row.event));
}

Row filledIn(const Row& typed, const Row& found)
{
    Row row = found;
    if (auto* offer = std::get_if<Offer>(&row.event); offer && !findMessage(found.seen, piety::MessageKind::Void)) {
        const auto* gold = std::get_if<piety::Gold>(&offer->offering);
        offer->offering = gold && gold->amount ? offer->offering
                                               : betterNamed(std::get<Offer>(typed.event).offering, offer->offering);
    }
    if (!found.turn) {
        setTurns(row, found.between.clamped(std::min(found.between.most, typed.turns().least), Range::endless));
    }
    return row;
}

class Merger
{
public:
    Merger(piety::Ledger& ledger, const QList<FoundRow>& found, std::optional<int> textEnds)
        : m_ledger(ledger),
          m_rows(ledger.rows),
          m_found(found),
          m_textEnds(textEnds),
          m_places(found.size(), nowhere),
          m_status(found.size(), RowStatus::New)
    {
    }

    QList<RowStatus> merge()
    {
        matchKnown();
        fillTyped();
        insertRest();
        return m_status;
    }

private:
    /// When each row can have been, going by its neighbours too.
    [[nodiscard]] QList<Range> windows() const
    {
        QList<Range> all;
        for (const Row& row : m_rows) {
            all << row.turns();
        }
        for (qsizetype index = 1; index < all.size(); ++index) {
            const qsizetype mirror = all.size() - 1 - index;
            all[index].least = std::clamp(all[index - 1].least, all[index].least, all[index].most);
            all[mirror].most =
                all[mirror].hasMost() ? all[mirror].most : std::max(all[mirror].least, all[mirror + 1].most);
        }
        return all;
    }

    /// Whether a row is doubtful, and the event found is better matched by the row that it may only be repeating.
    [[nodiscard]] bool isEchoOf(qsizetype at, const Row& found) const
    {
        return m_rows.at(at).doubtful && std::any_of(m_rows.begin(), m_rows.begin() + at, [&](const Row& row) {
                   return !row.doubtful && !(row.turns() & found.turns()).isEmpty() && isSameEvent(row, found);
               });
    }

    /// From the end, since a screen shows the last of several like events.
    void matchKnown()
    {
        const QList<Range> held = windows();
        qsizetype limit = m_rows.size();
        for (qsizetype index = m_found.size() - 1; index >= 0; --index) {
            const auto& [row, age] = m_found[index];
            for (qsizetype at = limit - 1; at >= 0 && held[at].most + piety::prayerTurns >= row.turns().least; --at) {
                const Row& candidate = m_rows.at(at);
                // What is news to the reader may have been typed, reply and all.
                const bool eligible = age != FoundRow::Age::New || (!candidate.pasted && row.turn);
                const bool covered = !m_textEnds || held[at].most <= *m_textEnds;
                if (eligible && covered && !(held[at] & row.turns()).isEmpty() && isSameEvent(candidate, row)
                    && !isEchoOf(at, row)) {
                    const qsizetype messages = candidate.seen.size();
                    complete(m_rows[at], row);
                    m_status[index] = m_rows.at(at).seen.size() > messages ? RowStatus::Completes : RowStatus::Repeated;
                    m_places[index] = limit = at;
                    break;
                }
            }
            if (m_places[index] == nowhere && age == FoundRow::Age::Read) {
                m_status[index] = RowStatus::Repeated;
            }
        }
    }

    [[nodiscard]] bool isUnplaced(qsizetype index) const
    {
        return m_places[index] == nowhere && m_status[index] == RowStatus::New;
    }

    /// The typed rows with no reply at the ledger's end.
    [[nodiscard]] QList<qsizetype> awaiting() const
    {
        QList<qsizetype> typed;
        for (qsizetype at = m_rows.size() - 1; at >= 0 && m_rows.at(at).seen.isEmpty(); --at) {
            if (awaitsReply(m_rows.at(at))) {
                typed.prepend(at);
            }
        }
        return typed;
    }

    /// The first typed row that neither the name nor the reply rules out; failing that, the first of the same name.
    qsizetype typedRowFor(const Row& found, const QList<qsizetype>& typed)
    {
        constexpr qsizetype mostTried = 50;
        const auto* offer = std::get_if<Offer>(&found.event);
        const bool named = !offer || offer->offering != piety::Offering();
        qsizetype fallback = nowhere;
        for (const qsizetype at : typed.mid(0, mostTried)) {
            const Row& row = m_rows.at(at);
            if (row.event.index() != found.event.index()
                || row.turns().least > found.turns().most + (offer ? 0 : piety::prayerTurns)
                || (offer && named && !isSameName(std::get<Offer>(row.event).offering, offer->offering))
                || (!offer && row.turns().most + piety::prayerTurns < found.turns().least)) {
                continue;
            }
            if (!m_replayer.of(m_ledger).trackerBefore(m_ledger, at).preview(filledIn(row, found)).conflict) {
                return at;
            }
            fallback = fallback == nowhere && named ? at : fallback;
        }
        return fallback;
    }

    static bool isSameName(const piety::Offering& typed, const piety::Offering& found)
    {
        return typed == piety::Offering() || isSameKind(typed, found)
               || (std::holds_alternative<piety::Gold>(typed) && std::holds_alternative<piety::Gold>(found));
    }

    void fillTyped()
    {
        QList<qsizetype> typed = awaiting();
        for (qsizetype index = 0; index < m_found.size() && !typed.isEmpty(); ++index) {
            const Row& row = m_found[index].row;
            if (const qsizetype at = isUnplaced(index) && !row.doubtful ? typedRowFor(row, typed) : nowhere;
                at != nowhere) {
                m_rows[at] = filledIn(m_rows.at(at), row);
                m_places[index] = at;
                m_status[index] = RowStatus::Completes;
                typed = typed.sliced(typed.indexOf(at) + 1);
            }
        }
    }

    /// From the end, so that the places of the rows before stay as they are.
    void insertRest()
    {
        QList<Row> tail;
        qsizetype at = m_rows.size();
        const QList<Range> held = windows();
        QList<std::pair<qsizetype, Row>> insertions;
        for (qsizetype index = m_found.size() - 1; index >= 0; --index) {
            if (!isUnplaced(index)) {
                at = m_places[index] == nowhere ? at : std::min(at, m_places[index]);
                continue;
            }
            Row row = m_found[index].row;
            const bool isNews = m_found[index].age == FoundRow::Age::New;
            while (!isNews && at > 0
                   && (held[at - 1].least > row.turns().most || (m_textEnds && held[at - 1].most > *m_textEnds))) {
                // An older page cannot tell whether a row that may lie beyond its end is this very event.
                --at;
                row.doubtful = row.doubtful || (held[at].contains(row.turns()) && isSameEvent(m_rows.at(at), row));
            }
            m_status[index] = at < m_rows.size() && !isNews ? RowStatus::Earlier : RowStatus::New;
            insertions.emplaceBack(at, row);
        }
        const qsizetype end = m_rows.size();
        for (const auto& [place, row] : std::as_const(insertions)) {
            if (place == end) {
                tail.prepend(row);
            } else {
                m_ledger.insert(place, row);
            }
        }
        for (const Row& row : std::as_const(tail)) {
            m_ledger.append(row);
        }
    }

    piety::Ledger& m_ledger;
    Rows& m_rows;
    const QList<FoundRow>& m_found;
    std::optional<int> m_textEnds;
    /// For each row found, the ledger's row that is the same event.
    QList<qsizetype> m_places;
    QList<RowStatus> m_status;
    piety::Replayer m_replayer{Rules::Game};
};

} // namespace

void setTurns(Row& row, Range turns)
{
    const auto withinLimits = [](qint64 turn) { return std::clamp<qint64>(turn, 1, limits::amount); };
    turns = {withinLimits(turns.least), turns.hasMost() ? withinLimits(turns.most) : Range::endless};
    row.turn = turns.isExact() ? std::optional(static_cast<int>(turns.least)) : std::nullopt;
    row.between = turns.isExact() ? Range{} : turns;
}

Row pastedRow(Range turns, piety::Event event, Messages seen)
{
    Row row{.event = event, .seen = std::move(seen), .pasted = true};
    setTurns(row, turns);
    return row;
}

qsizetype lastHeardRow(const Rows& rows)
{
    const auto last =
        std::ranges::find_if(rows.rbegin(), rows.rend(), [](const Row& row) { return !row.seen.isEmpty(); });
    return rows.rend() - last - 1;
}

qsizetype lastOfferingRow(const Rows& rows)
{
    const auto isOffering = [](const Row& row) { return std::holds_alternative<Offer>(row.event); };
    return rows.rend() - std::ranges::find_if(rows.rbegin(), rows.rend(), isOffering) - 1;
}

QList<RowStatus> mergeRows(piety::Ledger& ledger, const QList<FoundRow>& found, std::optional<int> textEnds)
{
    if (found.size() > limits::events) {
        throw InputError(QCoreApplication::translate("RowMerge", "The text holds more than the limit of %1 events.")
                             .arg(limits::events));
    }
    const auto isNews = [](const FoundRow& each) { return each.age == FoundRow::Age::New; };
    const qsizetype lastHeard = found.isEmpty() ? nowhere : lastHeardRow(ledger.rows);
    const bool endsTyped = !found.isEmpty()
                           && std::any_of(ledger.rows.begin() + std::max<qsizetype>(0, lastHeard), ledger.rows.end(),
                                          [](const Row& row) { return !row.pasted; });
    if (endsTyped || !std::ranges::all_of(found, isNews)) {
        return Merger(ledger, found, textEnds).merge();
    }
    for (const FoundRow& each : found) {
        ledger.append(each.row);
    }
    return QList<RowStatus>(found.size(), RowStatus::New);
}

} // namespace yendor::read
