#pragma once

#include "core/common/jsonform.h"
#include "core/piety/model/chance.h"
#include "core/piety/model/eventjson.h"

#include <QPoint>

/// How a saved game holds the types that have no savedFields().
namespace yendor {

/// An end that is not known is left out.
template <>
struct JsonForm<Range> {
    static QJsonValue write(Range range)
    {
        QJsonObject json;
        if (range.hasLeast()) {
            json.insert("least", range.least);
        }
        if (range.hasMost()) {
            json.insert("most", range.most);
        }
        return json;
    }

    static Range read(const JsonField& json, Range allowed)
    {
        json.allowOnly({"least", "most"});
        const Range given = allowed & (anyAmount + anyAmount);
        const qint64 least = json["least"].integer(given.least, given.most, allowed.least);
        return {least, json["most"].integer(std::max(least, given.least), given.most, allowed.most)};
    }
};

template <>
struct JsonForm<piety::Chance> {
    static QJsonValue write(piety::Chance chance)
    {
        return QJsonObject{{"least", chance.least}, {"most", chance.most}};
    }

    static piety::Chance read(const JsonField& json, Range)
    {
        json.allowOnly({"least", "most"});
        const auto share = [](const JsonField& end) {
            const double value = end.value().toDouble(-1);
            if (value < 0 || value > 1) {
                end.refuse(JsonField::tr("a number from 0 to 1"));
            }
            return value;
        };
        return piety::Chance::between(share(json["least"]), share(json["most"]));
    }
};

template <>
struct JsonForm<QPoint> {
    static QJsonValue write(QPoint cell) { return QJsonObject{{"x", cell.x()}, {"y", cell.y()}}; }

    static QPoint read(const JsonField& json, Range)
    {
        json.allowOnly({"x", "y"});
        return {json["x"].integer(0, limits::amount), json["y"].integer(0, limits::amount)};
    }
};

template <>
struct JsonForm<piety::Place> {
    static QJsonValue write(piety::Place place) { return toJson(place); }
    static piety::Place read(const JsonField& json, Range) { return readPlace(json, piety::Altar::None, {"unnamed"}); }
};

template <>
struct JsonForm<piety::Offering> {
    static QJsonValue write(const piety::Offering& offering) { return toJson(piety::Offer{offering}); }

    static piety::Offering read(const JsonField& json, Range)
    {
        const piety::Event event = piety::readEvent(json);
        if (!std::holds_alternative<piety::Offer>(event)) {
            json["type"].refuse(JsonField::tr("something that can be offered"));
        }
        return std::get<piety::Offer>(event).offering;
    }
};

} // namespace yendor
