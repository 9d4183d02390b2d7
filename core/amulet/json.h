#pragma once

#include "core/amulet/board.h"
#include "core/common/jsonfield.h"

#include <QJsonObject>

namespace yendor::amulet {

[[nodiscard]] inline QJsonObject toJson(const Board&)
{
    return {};
}

[[nodiscard]] inline Board readBoard(const JsonField& field)
{
    field.allowOnly({});
    return {};
}

} // namespace yendor::amulet
