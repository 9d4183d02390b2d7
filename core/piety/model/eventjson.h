#pragma once

#include "core/common/jsonfield.h"
#include "core/piety/model/event.h"

#include <QJsonObject>

/// Events as JSON, for game files and for the query protocol.
namespace yendor::piety {

[[nodiscard]] QJsonObject toJson(const Event& event);
[[nodiscard]] Event readEvent(const JsonField& field);
/// One of the events that the query protocol calls an action. Nothing about it may be unknown.
[[nodiscard]] Event readAction(const JsonField& field, GameVersion version);
/// The `name`, `age` and the like of a corpse in a query.
[[nodiscard]] Corpse readCorpse(const JsonField& field, GameVersion version);

[[nodiscard]] QJsonObject toJson(Place place);
/// `others` names further fields that the object may have.
[[nodiscard]] Place readPlace(const JsonField& field, Altar fallback, const QStringList& others = {});

/// Female names are taken too.
[[nodiscard]] Role readRole(const JsonField& field, Role fallback);

/// What a file has in place of a value that the player does not know.
inline constexpr QLatin1String unknownWord("unknown");
[[nodiscard]] bool isUnknown(const JsonField& field);
[[nodiscard]] QJsonValue orUnknown(std::optional<int> value);

} // namespace yendor::piety
