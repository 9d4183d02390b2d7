#pragma once

#include "core/common/jsonfield.h"
#include "core/staff/timeline.h"

#include <QJsonObject>

/// The staff's part of a game file, and its requests. Every reader throws InputError.
namespace yendor::staff {

[[nodiscard]] QJsonObject toJson(const Timeline& timeline);
/// What is left out is as in a new game.
[[nodiscard]] Timeline readTimeline(const JsonField& field);

/// The `reading`, `staff`, `hero` and `actions` of a `staff.run` request: a timeline with nothing uncertain in it.
[[nodiscard]] Timeline readRunRequest(const JsonField& request);
/// The `reading`, `staff`, `hero`, `applyAt` and `goal` of a `staff.charge` request.
[[nodiscard]] Timeline readChargeRequest(const JsonField& request);

/// The values that an action's amount may take; nothing if it has none.
[[nodiscard]] std::optional<Range> amountsOf(ActionType type);

} // namespace yendor::staff
