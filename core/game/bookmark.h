#pragma once

#include "core/common/savedfield.h"
#include <QString>

namespace yendor {

/// How much of a recording a game holds. It is saved with the game, so the two always agree.
struct Bookmark {
    /// Unpacked.
    int bytes = 0;
    /// Of those bytes. It tells the same recording under any name, and no other.
    QString digest{};
    /// At which the game waits there. It is not saved, since it is soon answered.
    QString question{};

    static constexpr auto savedFields()
    {
        return std::tuple{SavedField{"bytes", &Bookmark::bytes, {1, std::numeric_limits<int>::max()}},
                          SavedField{"digest", &Bookmark::digest}};
    }

    friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

} // namespace yendor
