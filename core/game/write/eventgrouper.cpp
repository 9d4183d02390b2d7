#include "core/game/write/eventgrouper.h"

#include "core/common/inputerror.h"
#include "core/common/limits.h"
#include "core/piety/rules/prayer.h"
#include "core/game/write/rowmerge.h"

#include <QCoreApplication>

#include <ranges>

namespace yendor::text {
namespace {

using piety::Cue;

bool isAnyOf(Cue cue, std::initializer_list<Cue> cues)
{
    return std::ranges::find(cues, cue) != cues.end();
}

/// The last message that tells how far the event has come.
Cue stageOf(const piety::Row& row)
{
    const auto latestFirst = std::views::reverse(row.seen);
    const auto last =
        std::ranges::find_if(latestFirst, [](const piety::Message& message) { return message.cue != Cue::Conscience; });
    return last == latestFirst.end() ? Cue::Conscience : last->cue;
}

bool continuesOffering(Cue last, Cue next, bool adjacent)
{
    const bool offended = isAnyOf(last, {Cue::UnicornInsult, Cue::Loyalty, Cue::Puny, Cue::Thunderclap, Cue::Infamous,
                                         Cue::Stained, Cue::BloodCovers, Cue::Rejected, Cue::Infidel});
    switch (next) {
    case Cue::Wrath:
    case Cue::Conscience: return offended;
    case Cue::Band:
        return adjacent
               && isAnyOf(last, {Cue::Consumed, Cue::SlightlyMollified, Cue::Mollified, Cue::Clover, Cue::Gift});
    case Cue::NewDirection: return isAnyOf(last, {Cue::Consumed, Cue::Allegiance});
    case Cue::Minion: return isAnyOf(last, {Cue::AltarWon, Cue::AltarKept});
    default: return isOfOffering(next) && next > last && last < Cue::SlightlyMollified;
    }
}

bool continuesPrayer(const piety::Row& row, Cue next, bool adjacent)
{
    const Cue last = stageOf(row);
    switch (next) {
    case Cue::Wrath: return isAnyOf(last, {Cue::Praying, Cue::Gehennom, Cue::Water, Cue::Laughter});
    case Cue::Conscience: return adjacent && last == Cue::Pleased && !findCue(row.seen, Cue::Shimmer);
    case Cue::CrownObject:
    case Cue::DivineKnowledge: return next > last && last >= Cue::Crowned;
    default: return isOfPrayer(next) && next > last;
    }
}

} // namespace

bool carriesOn(const piety::Row& row, const piety::Message& message, Range turns, bool adjacent)
{
    if (findCue(row.seen, message.cue)) {
        return false;
    }
    const qint64 gap = turns.least - row.turns().most;
    if (std::holds_alternative<piety::Pray>(row.event)) {
        return gap <= piety::prayerTurns + 1 && continuesPrayer(row, message.cue, adjacent);
    }
    if (std::holds_alternative<piety::Offer>(row.event)) {
        return gap <= 0 && continuesOffering(stageOf(row), message.cue, adjacent);
    }
    const auto isAttribute = [](Cue cue) { return cue == Cue::Band || isOfEnlightenment(cue); };
    const bool killFollows = message.cue == Cue::Incident && stageOf(row) == Cue::Conscience;
    return gap <= 0 && (killFollows || (isAttribute(message.cue) && isAttribute(stageOf(row))));
}

bool EventGrouper::extend(const piety::Message& message, Range turns, qsizetype sentence, bool adjacent)
{
    if (!m_open || !carriesOn(m_open->row, message, turns, adjacent)) {
        return false;
    }
    piety::Row& row = m_open->row;
    if (std::holds_alternative<piety::Pray>(row.event) && message.cue > Cue::Shimmer && !row.turn) {
        // The answer comes three turns after the start.
        const qint64 latest = std::clamp((turns - piety::prayerTurns).most, row.between.least, row.between.most);
        row = pastedRow({row.between.least, latest}, row.event, row.seen);
    }
    row.seen << message;
    m_open->last = sentence;
    return true;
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
        piety::Row& row = m_open->row;
        if (auto* offer = std::get_if<piety::Offer>(&row.event)) {
            if (findCue(row.seen, Cue::Puny)) {
                offer->offering = piety::Gold{1};
            } else if (auto* corpse = std::get_if<piety::Corpse>(&offer->offering)) {
                corpse->pet = findCue(row.seen, Cue::Loyalty) != nullptr;
            }
        }
        m_groups << *std::exchange(m_open, {});
    }
    m_groups += std::exchange(m_meanwhile, {});
    if (m_groups.size() > limits::events) {
        throw InputError(QCoreApplication::translate("EventGrouper", "The text holds more than the limit of %1 events.")
                             .arg(limits::events));
    }
}

QList<Group> EventGrouper::finish()
{
    close();
    return std::move(m_groups);
}

} // namespace yendor::text
