#pragma once

#include "core/game/write/readerstate.h"
#include "core/read/facts/facts.h"

namespace yendor::read {

/// What the facts of a question ask of the gods.
[[nodiscard]] std::optional<Prompt> promptAmong(std::span<const Fact> facts);

/// What stands chosen at a question about an offering.
struct Choice {
    /// A null character for a corpse that the question names, or if the answer does not show.
    QChar answer{};
    piety::Offering offering{};
};

/// The corpse on the altar that is asked about, or the item whose letter is the answer or the only choice.
[[nodiscard]] std::optional<Choice> choiceAmong(std::span<const Fact> facts, const ReaderState& state);

} // namespace yendor::read
