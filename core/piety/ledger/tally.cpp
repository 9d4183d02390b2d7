#include "core/piety/ledger/tally.h"

#include <QSet>

namespace yendor::piety {

Tally tallyOf(const Rows& rows)
{
    Tally tally;
    for (const Row& row : rows) {
        tally.prayers += std::holds_alternative<Pray>(row.event) ? 1 : 0;
        tally.offerings += std::holds_alternative<Offer>(row.event) && !row.doubtful ? 1 : 0;
    }
    return tally;
}

QList<Offering> offeredIn(const Rows& rows)
{
    QList<Offering> offered;
    for (const Row& row : rows) {
        if (const auto* offer = std::get_if<Offer>(&row.event); offer && !row.doubtful) {
            offered << (findMessage(row.seen, MessageKind::Thunderclap)     ? Offering(FakeAmulet{})
                        : findMessage(row.seen, MessageKind::AmuletOffered) ? Offering(RealAmulet{})
                                                                            : offer->offering);
        }
    }
    return offered;
}

int giftsIn(const Rows& rows)
{
    QSet<int> listed;
    QList<Range> told;
    for (const Row& row : rows) {
        for (const Message& message : row.seen) {
            if (message.kind == MessageKind::ListedGift) {
                listed << message.turn;
            } else if (message.kind == MessageKind::Gift && !row.doubtful) {
                told << row.turns();
            }
        }
    }
    auto gifts = static_cast<int>(listed.size());
    for (const Range turns : std::as_const(told)) {
        const auto same = std::ranges::find_if(std::as_const(listed), [&](int turn) { return turns.contains(turn); });
        if (same == listed.cend()) {
            ++gifts;
        } else {
            listed.erase(same);
        }
    }
    return gifts;
}

} // namespace yendor::piety
