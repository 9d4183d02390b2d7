#pragma once

#include <QString>

#include "core/common/savedfield.h"
#include <array>

namespace yendor {

/// How play stopped.
struct Ending {
    enum class Kind { Saved, Died, Ascended, Left };

    Kind kind = Kind::Saved;
    /// In the game's words, such as "killed by a soldier ant". Empty if it was not shown.
    QString cause{};
    /// False while the game has only said "You die...", which life saving may undo.
    bool certain = true;

    /// Whether the hero can never play again.
    [[nodiscard]] bool isFinal() const { return kind != Kind::Saved && certain; }

    static constexpr auto savedFields()
    {
        return std::tuple{SavedField{"kind", &Ending::kind}, SavedField{"cause", &Ending::cause},
                          SavedField{"certain", &Ending::certain}};
    }

    friend bool operator==(const Ending&, const Ending&) = default;
};

constexpr auto enumKeys(Ending::Kind)
{
    return std::array{"saved", "died", "ascended", "left"};
}

} // namespace yendor
