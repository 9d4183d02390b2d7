#include "core/text/piety/eventgrouper.h"

#include "core/common/inputerror.h"
#include "core/common/limits.h"
#include "core/piety/prayer.h"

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
    case Cue::Wrath: return isAnyOf(last, {Cue::Praying, Cue::Gehennom});
    case Cue::Conscience: return adjacent && last == Cue::Pleased && !findCue(row.seen, Cue::Shimmer);
    case Cue::CrownObject:
    case Cue::DivineKnowledge: return next > last && last >= Cue::Crowned;
    default: return isOfPrayer(next) && next > last;
    }
}

} // namespace

void EventGrouper::learnLetter(QChar letter, std::optional<piety::Stock> stock)
{
    if (!stock) {
        m_letters.remove(letter);
        return;
    }
    // Picking up more of a stack names only what was picked up.
    if (const auto held = m_letters.constFind(letter);
        held != m_letters.constEnd() && held->offering == stock->offering) {
        stock->count = static_cast<int>(std::min<qint64>(qint64{held->count} + stock->count, limits::amount));
    }
    m_letters.insert(letter, *stock);
}

void EventGrouper::chooseLetter(QChar letter)
{
    close();
    m_letter = letter;
    m_chosen = letter == u'$' ? piety::Gold{} : m_letters.value(letter).offering;
}

void EventGrouper::chooseFromFloor(std::optional<piety::Stock> stock)
{
    chooseLetter({});
    m_chosen = stock.value_or(piety::Stock{}).offering;
}

void EventGrouper::hear(const piety::Message& message, std::optional<int> turn, bool adjacent)
{
    if (message.cue == Cue::Void) {
        if (m_open && stageOf(*m_open) == Cue::Praying) {
            m_open.reset();
        }
        chooseLetter({});
    } else if (continues(message, turn, adjacent)) {
        m_open->seen << message;
    } else if (standsAlone(message.cue)) {
        open(message, turn);
    }
}

bool EventGrouper::continues(const piety::Message& message, std::optional<int> turn, bool adjacent) const
{
    if (!m_open || findCue(m_open->seen, message.cue)) {
        return m_open && message.cue == Cue::Wish && m_open->seen.size() == 1
               && message.variant > m_open->seen[0].variant;
    }
    const int gap = turn && m_open->turn ? *turn - *m_open->turn : 0;
    if (std::holds_alternative<piety::Pray>(m_open->event)) {
        return gap <= piety::prayerTurns + 1 && continuesPrayer(*m_open, message.cue, adjacent);
    }
    if (std::holds_alternative<piety::Offer>(m_open->event)) {
        return gap == 0 && continuesOffering(stageOf(*m_open), message.cue, adjacent);
    }
    const auto isAttribute = [](Cue cue) { return cue == Cue::Band || isOfEnlightenment(cue); };
    return gap == 0 && isAttribute(message.cue) && isAttribute(stageOf(*m_open));
}

void EventGrouper::open(const piety::Message& message, std::optional<int> turn)
{
    close();
    m_open = piety::Row{turn, eventBehind(message.cue), {message}, true};
    if (turn && isAnyOf(message.cue, {Cue::Pleased, Cue::Crowned})) {
        m_open->turn = std::max(1, *turn - piety::prayerTurns);
    }
    if (auto* offer = std::get_if<piety::Offer>(&m_open->event)) {
        offer->offering = std::exchange(m_chosen, {});
        const auto held = m_letters.find(std::exchange(m_letter, {}));
        if (held != m_letters.end() && --held->count == 0) {
            m_letters.erase(held);
        }
    }
}

void EventGrouper::close()
{
    if (!m_open) {
        return;
    }
    piety::Row row = *std::exchange(m_open, {});
    if (auto* offer = std::get_if<piety::Offer>(&row.event)) {
        if (findCue(row.seen, Cue::Puny)) {
            offer->offering = piety::Gold{1};
        } else if (auto* corpse = std::get_if<piety::Corpse>(&offer->offering)) {
            corpse->pet = findCue(row.seen, Cue::Loyalty) != nullptr;
        }
    }
    add(std::move(row));
}

void EventGrouper::add(piety::Row row)
{
    close();
    if (m_rows.size() >= limits::events) {
        throw InputError(QCoreApplication::translate("EventGrouper", "The text holds more than the limit of %1 events.")
                             .arg(limits::events));
    }
    m_rows << std::move(row);
}

QList<piety::Row> EventGrouper::finish()
{
    close();
    return std::move(m_rows);
}

} // namespace yendor::text
