#pragma once

#include "core/common/jsonfield.h"
#include "core/staff/timeline.h"

#include <QJsonObject>

namespace yendor::staff {

[[nodiscard]] inline QJsonObject toJson(const Timeline&)
{
    return {};
}

[[nodiscard]] inline Timeline readTimeline(const JsonField& field)
{
    field.allowOnly({});
    return {};
}

} // namespace yendor::staff
