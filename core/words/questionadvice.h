#pragma once

#include "core/game/gameanalysis.h"
#include "core/words/advice.h"

/// Words for what the game is asking.
namespace yendor::words {

struct Question {
    /// "Pray?"
    QString title{};
    Advice advice{};
    /// The id of the page that tells more.
    QString page{};
};

/// The answer to the game's question whether to pray, what to offer or what to put on. Of several choices the worst
/// leads.
[[nodiscard]] std::optional<Question> questionAsked(const GameAnalysis& analysis);
/// Whether to pray, for a hero in major trouble.
[[nodiscard]] std::optional<Question> questionOfTrouble(const GameAnalysis& analysis);

} // namespace yendor::words
