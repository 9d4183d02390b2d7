#include "core/game/write/knownaltars.h"

#include "core/common/limits.h"
#include "core/piety/model/eventjson.h"

namespace yendor::read {

void KnownAltars::note(const QString& level, QPoint cell, piety::Place place)
{
    m_entries.removeIf([&](const Entry& entry) { return entry.level == level && entry.cell == cell; });
    if (place.altar != piety::Altar::None) {
        m_entries = m_entries.last(std::min(m_entries.size(), mostEntries - 1));
        m_entries << Entry{level, cell, {place.altar, place.temple, place.high}};
    }
}

std::optional<piety::Place> KnownAltars::placeAt(const QString& level, HeroPosition position, piety::Place place) const
{
    using enum HeroPosition::Ground;
    bool hasOne = false;
    for (const Entry& entry : m_entries) {
        hasOne = hasOne || entry.level == level;
        if (entry.level != level || entry.cell != position.cell) {
            continue;
        }
        if (entry.place.altar == place.altar) {
            place.mayHaveLeft = false;
            return place;
        }
        if (position.ground != Floor) {
            piety::Place there = entry.place;
            there.gehennom = place.gehennom;
            there.mayBeGehennom = place.mayBeGehennom;
            return there;
        }
    }
    return hasOne && position.ground != Altar ? std::optional(place.offAltar()) : std::nullopt;
}

QJsonArray KnownAltars::toJson() const
{
    QJsonArray json;
    for (const auto& [level, cell, place] : m_entries) {
        json << QJsonObject{{"level", level}, {"x", cell.x()}, {"y", cell.y()}, {"place", piety::toJson(place)}};
    }
    return json;
}

KnownAltars KnownAltars::read(const JsonField& field)
{
    KnownAltars altars;
    for (const JsonField& each : field.items(mostEntries)) {
        each.allowOnly({"level", "x", "y", "place"});
        altars.note(each["level"].text(), {each["x"].integer(0, limits::amount), each["y"].integer(0, limits::amount)},
                    piety::readPlace(each["place"], piety::Altar::None, {}));
    }
    return altars;
}

} // namespace yendor::read
