#include "core/piety/ledger/tally.h"

#include <QSet>

namespace yendor::piety {

Tally tallyOf(const QList<Row>& rows)
{
    Tally tally;
    tally.offerings.reserve(rows.size());
    QSet<int> listed;
    QList<Range> told;
    for (const Row& row : rows) {
        tally.prayers += std::holds_alternative<Pray>(row.event) ? 1 : 0;
        if (const auto* offer = std::get_if<Offer>(&row.event); offer && !row.doubtful) {
            tally.offerings << (findMessage(row.seen, MessageKind::Thunderclap)     ? Offering(FakeAmulet{})
                                : findMessage(row.seen, MessageKind::AmuletOffered) ? Offering(RealAmulet{})
                                                                                    : offer->offering);
        }
        for (const Message& message : row.seen) {
            if (message.kind == MessageKind::ListedGift) {
                listed << message.turn;
            } else if (message.kind == MessageKind::Gift && !row.doubtful) {
                told << row.turns();
            }
        }
    }
    tally.gifts = static_cast<int>(listed.size());
    for (const Range turns : std::as_const(told)) {
        const auto same = std::ranges::find_if(std::as_const(listed), [&](int turn) { return turns.contains(turn); });
        if (same == listed.cend()) {
            ++tally.gifts;
        } else {
            listed.erase(same);
        }
    }
    return tally;
}

} // namespace yendor::piety
