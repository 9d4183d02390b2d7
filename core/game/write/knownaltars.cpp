#include "core/game/write/knownaltars.h"

#include "core/common/limits.h"
#include "core/piety/model/eventjson.h"

namespace yendor::text {

void Atlas::note(const QString& level, QPoint cell, piety::Place place)
{
    m_entries.removeIf([&](const Entry& entry) { return entry.level == level && entry.cell == cell; });
    if (place.altar != piety::Altar::None) {
        m_entries = m_entries.last(std::min(m_entries.size(), mostEntries - 1));
        m_entries << Entry{level, cell, {place.altar, place.temple, place.high}};
    }
}

std::optional<piety::Place> Atlas::placeAt(const QString& level, Footing footing, piety::Place place) const
{
    using enum Footing::Ground;
    bool hasOne = false;
    for (const Entry& entry : m_entries) {
        hasOne = hasOne || entry.level == level;
        if (entry.level != level || entry.cell != footing.cell) {
            continue;
        }
        if (entry.place.altar == place.altar) {
            place.mayHaveLeft = false;
            return place;
        }
        if (footing.ground != Floor) {
            piety::Place there = entry.place;
            there.gehennom = place.gehennom;
            there.mayBeGehennom = place.mayBeGehennom;
            return there;
        }
    }
    return hasOne && footing.ground != Altar ? std::optional(place.offAltar()) : std::nullopt;
}

QJsonArray Atlas::toJson() const
{
    QJsonArray json;
    for (const auto& [level, cell, place] : m_entries) {
        json << QJsonObject{{"level", level}, {"x", cell.x()}, {"y", cell.y()}, {"place", piety::toJson(place)}};
    }
    return json;
}

Atlas Atlas::read(const JsonField& field)
{
    Atlas atlas;
    for (const JsonField& each : field.items(mostEntries)) {
        each.allowOnly({"level", "x", "y", "place"});
        atlas.note(each["level"].text(), {each["x"].integer(0, limits::amount), each["y"].integer(0, limits::amount)},
                   piety::readPlace(each["place"], piety::Altar::None, {}));
    }
    return atlas;
}

} // namespace yendor::text
