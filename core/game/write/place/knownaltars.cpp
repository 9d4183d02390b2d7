#include "core/game/write/place/knownaltars.h"

#include "core/common/limits.h"

namespace yendor::read {
using piety::Altar;
using piety::Place;

const KnownAltars::Entry* KnownAltars::entryAt(const QString& level, QPoint cell) const
{
    const auto found =
        std::ranges::find_if(m_entries, [&](const Entry& entry) { return entry.cell == cell && entry.level == level; });
    return found == m_entries.end() ? nullptr : &*found;
}

bool KnownAltars::mayBeAt(const QString& level, HeroPosition position) const
{
    return position.ground == HeroPosition::Ground::Altar || entryAt(level, position.cell);
}

void KnownAltars::note(const QString& level, std::optional<QPoint> cell, Place place)
{
    const Entry noted{
        level, cell, {.altar = place.altar, .temple = place.temple, .high = place.high, .unnamed = place.unnamed}};
    const auto isAlike = [&](const Entry& entry) {
        return entry.level == level && entry.place.altar == place.altar && !entry.place.unnamed && !place.unnamed;
    };
    if (m_entries.endsWith(noted)
        || (!cell && (place.unnamed || std::ranges::any_of(std::as_const(m_entries), isAlike)))) {
        return;
    }
    m_entries.removeIf(
        [&](const Entry& entry) { return entry.cell ? entry.level == level && entry.cell == cell : isAlike(entry); });
    if (place.altar != Altar::None) {
        m_entries = m_entries.last(std::min(m_entries.size(), mostEntries - 1));
        m_entries << noted;
    }
}

void KnownAltars::describe(const QString& level, Altar altar)
{
    // It is most likely the one whose place is known, which is the only one that then needs no naming.
    const bool isPlaced = std::ranges::any_of(std::as_const(m_entries), [&](const Entry& entry) {
        return entry.level == level && entry.cell && !entry.place.unnamed && entry.place.altar == altar;
    });
    m_described = isPlaced ? std::nullopt : std::optional(altar);
    note(level, std::nullopt, {altar});
}

void KnownAltars::leaveLevel()
{
    m_isOn = false;
    m_cell.reset();
    m_described.reset();
}

Place KnownAltars::altarAt(const QString& level, HeroPosition position, Place place) const
{
    const bool isFloor = position.ground == HeroPosition::Ground::Floor;
    // With no cell, a message has put the hero on it before the map did.
    if (m_isOn && place.altar != Altar::None && (m_cell ? m_cell == position.cell : !isFloor)) {
        return place.stayed();
    }
    if (const Entry* entry = entryAt(level, position.cell); entry && !isFloor) {
        return entry->place;
    }
    return position.ground == HeroPosition::Ground::Altar ? Place{.unnamed = true} : place.offAltar();
}

Place KnownAltars::newAltar(bool seesOthers) const
{
    return m_described && !seesOthers ? Place{*m_described} : Place{.unnamed = true};
}

void KnownAltars::stand(const QString& level, std::optional<HeroPosition> position, Place place)
{
    const bool wasOn = std::exchange(m_isOn, place.altar != Altar::None);
    if (!m_isOn) {
        m_cell.reset();
        return;
    }
    m_cell = position ? std::optional(position->cell) : wasOn ? m_cell : std::nullopt;
    m_described.reset();
    if (!level.isEmpty() && !place.mayHaveLeft) {
        note(level, m_cell, place);
    }
}

} // namespace yendor::read
