#pragma once

#include "core/game/write/readerstate.h"

/// The questions that the games ask. FIQHack echoes each, with its answer, in angle brackets.
namespace yendor::read {

[[nodiscard]] std::optional<Prompt> promptOf(const Question& question);
/// The same for a question's echo.
[[nodiscard]] std::optional<Prompt> promptOf(QStringView text);
[[nodiscard]] bool asksWhatToPutOn(QStringView text);

/// "[, a-cf or ?*]" gives ",abcf".
[[nodiscard]] QString lettersOffered(const QString& text);

/// What stands chosen at a question about an offering.
struct Choice {
    /// A null character for a corpse that the question names, or if the answer does not show.
    QChar answer{};
    piety::Offering offering{};
};

/// The corpse on the altar that is asked about, or the item whose letter is the answer or the only choice.
[[nodiscard]] std::optional<Choice> choiceAt(const QString& text, const ReaderState& state);

} // namespace yendor::read
