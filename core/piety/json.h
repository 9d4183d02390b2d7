#pragma once

#include "core/common/jsonfield.h"
#include "core/piety/ledger.h"

#include <QJsonObject>

namespace yendor::piety {

[[nodiscard]] inline QJsonObject toJson(const Ledger&)
{
    return {};
}

[[nodiscard]] inline Ledger readLedger(const JsonField& field)
{
    field.allowOnly({});
    return {};
}

} // namespace yendor::piety
