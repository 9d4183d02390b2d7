#pragma once

#include "core/common/jsonfield.h"
#include "core/piety/ledger/ledger.h"

#include <QJsonObject>

/// The piety part of a game file. See docs/file-format.md.
namespace yendor::piety {

[[nodiscard]] QJsonObject toJson(const Stock& stock);
[[nodiscard]] Stock readStock(const JsonField& field);

[[nodiscard]] QJsonObject toJson(const Ledger& ledger);
[[nodiscard]] Ledger readLedger(const JsonField& field);

} // namespace yendor::piety
