#pragma once

#include "core/common/limits.h"
#include "core/common/range.h"

#include <tuple>

namespace yendor {

/// A member that a saved game holds. A struct lists its own in `static constexpr auto savedFields()`, as a tuple, and
/// jsonform.h then writes and reads it.
template <typename Record, typename Value>
struct SavedField {
    constexpr SavedField(const char* name, Value Record::* field, Range values = {0, limits::amount})
        : key(name), member(field), allowed(values)
    {
    }

    const char* key;
    Value Record::* member;
    /// The values of a number, or the lengths of a list.
    Range allowed;
};

inline constexpr Range anyAmount{-limits::amount, limits::amount};

} // namespace yendor
