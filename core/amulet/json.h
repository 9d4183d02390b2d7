#pragma once

#include "core/amulet/board.h"
#include "core/common/jsonfield.h"

#include <QJsonObject>

namespace yendor::amulet {

/// The board as a saved game holds it. See docs/file-format.md.
[[nodiscard]] QJsonObject toJson(const Board& board);
/// Throws InputError. A board is the same in every version, so whatever any version has is accepted.
[[nodiscard]] Board readBoard(const JsonField& field);

/// "worn-no-message", "awake-50-turns"
[[nodiscard]] QString observationKey(Observation observation);
/// Throws InputError unless the field spells one of `signs`. The refusal also offers `otherKeys`.
[[nodiscard]] Observation readObservation(const JsonField& field, const QList<Sign>& signs,
                                          const QStringList& otherKeys = {});

template <KeyedEnum Enum>
[[nodiscard]] QStringList keysOf(const QList<Enum>& values)
{
    QStringList keys;
    for (const Enum value : values) {
        keys << keyOf(value);
    }
    return keys;
}

/// The one of `allowed` that the field names. Throws InputError for any other.
template <KeyedEnum Enum>
[[nodiscard]] Enum readOneOf(const JsonField& field, const QList<Enum>& allowed)
{
    const QStringList keys = keysOf(allowed);
    if (const auto named = fromKey<Enum>(field.value().toString()); named && !allowed.contains(*named)) {
        // It is spelt right, so the nearest name would be no help.
        field.refuse(JsonField::tr("one of %1").arg(keys.join(", ")));
    }
    return allowed[field.indexIn(keys)];
}

} // namespace yendor::amulet
