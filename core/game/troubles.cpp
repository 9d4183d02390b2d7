#include "core/game/troubles.h"

#include "core/common/limits.h"

#include <algorithm>

namespace yendor {

std::optional<int> Countdown::actionsOn(std::optional<int> now) const
{
    return actions > 1 && turn && now > turn ? std::max(1, *actions - (*now - *turn)) : actions;
}

QJsonObject toJson(const Troubles& troubles)
{
    QJsonObject json{{"conditions", troubles.conditions.toJson()}};
    for (const auto& [trouble, countdown] : troubles.major.asKeyValueRange()) {
        QJsonObject count;
        if (countdown.actions) {
            count["actions"] = *countdown.actions;
        }
        if (countdown.turn) {
            count["turn"] = *countdown.turn;
        }
        json[keyOf(trouble)] = count;
    }
    if (troubles.sunkAt) {
        json["sunkAt"] = QJsonObject{{"x", troubles.sunkAt->x()}, {"y", troubles.sunkAt->y()}};
    }
    if (troubles.mayBeUncursed) {
        json["mayBeUncursed"] = true;
    }
    return json;
}

Troubles readTroubles(const JsonField& field)
{
    const auto number = [](const JsonField& given) {
        return given.isGiven() ? std::optional(given.integer(0, limits::amount)) : std::nullopt;
    };
    field.allowOnly(keysOf<MajorTrouble>() << "conditions" << "sunkAt" << "mayBeUncursed");
    Troubles troubles{.conditions = read::Conditions::read(field["conditions"]),
                      .mayBeUncursed = field["mayBeUncursed"].flag()};
    for (const MajorTrouble trouble : valuesOf<MajorTrouble>()) {
        if (const JsonField count = field[qPrintable(keyOf(trouble))]; count.isGiven()) {
            count.allowOnly({"actions", "turn"});
            troubles.major[trouble] = {number(count["actions"]), number(count["turn"])};
        }
    }
    if (const JsonField cell = field["sunkAt"]; cell.isGiven()) {
        troubles.sunkAt = QPoint(cell["x"].integer(-limits::amount, limits::amount),
                                 cell["y"].integer(-limits::amount, limits::amount));
    }
    return troubles;
}

} // namespace yendor
