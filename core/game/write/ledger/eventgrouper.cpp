#include "core/game/write/ledger/eventgrouper.h"

#include "core/game/write/ledger/rowmerge.h"
#include "core/piety/rules/prayer.h"

#include <ranges>

namespace yendor::read {
namespace {

using piety::MessageKind;

bool isAnyOf(MessageKind kind, std::initializer_list<MessageKind> kinds)
{
    return std::ranges::find(kinds, kind) != kinds.end();
}

/// The last message that tells how far the event has come.
MessageKind stageOf(const piety::Row& row)
{
    const auto latestFirst = std::views::reverse(row.seen);
    const auto last = std::ranges::find_if(
        latestFirst, [](const piety::Message& message) { return message.kind != MessageKind::Conscience; });
    return last == latestFirst.end() ? MessageKind::Conscience : last->kind;
}

bool continuesOffering(MessageKind last, MessageKind next, bool adjacent)
{
    const bool offended = isAnyOf(last, {MessageKind::UnicornInsult, MessageKind::Loyalty, MessageKind::Puny,
                                         MessageKind::Thunderclap, MessageKind::Infamous, MessageKind::Stained,
                                         MessageKind::BloodCovers, MessageKind::Rejected, MessageKind::Infidel});
    switch (next) {
    case MessageKind::Wrath:
    case MessageKind::Conscience: return offended;
    case MessageKind::Band:
        return adjacent
               && isAnyOf(last, {MessageKind::Consumed, MessageKind::SlightlyMollified, MessageKind::Mollified,
                                 MessageKind::Clover, MessageKind::Gift});
    case MessageKind::NewDirection: return isAnyOf(last, {MessageKind::Consumed, MessageKind::Allegiance});
    case MessageKind::Minion: return isAnyOf(last, {MessageKind::AltarWon, MessageKind::AltarKept});
    default: return isOfOffering(next) && next > last && last < MessageKind::SlightlyMollified;
    }
}

bool continuesPrayer(const piety::Row& row, MessageKind next, bool adjacent)
{
    const MessageKind last = stageOf(row);
    switch (next) {
    case MessageKind::Wrath:
        return isAnyOf(last, {MessageKind::Praying, MessageKind::Gehennom, MessageKind::Water, MessageKind::Laughter});
    case MessageKind::Conscience:
        return adjacent && last == MessageKind::Pleased && !findMessage(row.seen, MessageKind::Shimmer);
    case MessageKind::CrownObject:
    case MessageKind::DivineKnowledge: return next > last && last >= MessageKind::Crowned;
    default: return isOfPrayer(next) && next > last;
    }
}

bool carriesOn(const piety::Row& row, const piety::Message& message, Range turns, bool adjacent)
{
    if (findMessage(row.seen, message.kind)) {
        return false;
    }
    const qint64 gap = turns.least - row.turns().most;
    if (std::holds_alternative<piety::Pray>(row.event)) {
        return gap <= piety::prayerTurns + 1 && continuesPrayer(row, message.kind, adjacent);
    }
    if (std::holds_alternative<piety::Offer>(row.event)) {
        return gap <= 0 && continuesOffering(stageOf(row), message.kind, adjacent);
    }
    const auto isAttribute = [](MessageKind kind) { return kind == MessageKind::Band || isOfEnlightenment(kind); };
    return gap <= 0 && isAttribute(message.kind) && isAttribute(stageOf(row));
}

} // namespace

bool extendRow(piety::Row& row, const piety::Message& message, Range turns, bool adjacent)
{
    if (!carriesOn(row, message, turns, adjacent)) {
        return false;
    }
    if (std::holds_alternative<piety::Pray>(row.event) && message.kind > MessageKind::Shimmer && !row.turn) {
        // The answer comes three turns after the start.
        const qint64 latest = std::clamp((turns - piety::prayerTurns).most, row.between.least, row.between.most);
        setTurns(row, {row.between.least, latest});
    }
    row.seen << message;
    return true;
}

bool EventGrouper::extend(const piety::Message& message, Range turns, qsizetype sentence, bool adjacent)
{
    const bool belongs = m_open && extendRow(m_open->row, message, turns, adjacent);
    if (belongs) {
        m_open->last = sentence;
    }
    return belongs;
}

void EventGrouper::open(const piety::Row& row, qsizetype sentence)
{
    close();
    m_open = Group{row, sentence, sentence};
}

void EventGrouper::add(const piety::Row& row, qsizetype sentence)
{
    if (m_open && std::holds_alternative<piety::Notice>(m_open->row.event)) {
        close();
    }
    m_meanwhile << Group{row, sentence, sentence};
    if (!m_open) {
        close();
    }
}

void EventGrouper::close()
{
    if (m_open) {
        m_groups << *std::exchange(m_open, {});
    }
    m_groups += std::exchange(m_meanwhile, {});
}

QList<Group> EventGrouper::finish()
{
    close();
    return std::move(m_groups);
}

} // namespace yendor::read
