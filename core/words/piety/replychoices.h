#pragma once

#include "core/piety/model/standing.h"
#include "core/words/piety/words.h"

namespace yendor::piety::words {

/// "hopeful", "a clover"; empty unless it is a reply to an offering on the hero's own altar.
[[nodiscard]] QString replyName(MessageKind kind);
/// "very pleased", "favours you deeply"
[[nodiscard]] QString bandName(const Band& band);

/// What the game may have said to an event.
struct ReplyChoices {
    QList<Messages> replies{};
    /// One for each reply, and no two alike.
    QStringList texts{};
    /// For the buttons: a few words for each likely one.
    QStringList labels{};
    /// The first so many fit what is known, or are what the row holds. The rest would fit some other hero.
    qsizetype likely = 0;
    /// The one that the row holds, or -1.
    qsizetype recorded = -1;
};

/// `before` stands just before the row. A row that is itself a message, or was pasted with one, has no choices.
[[nodiscard]] ReplyChoices replyChoices(const Tracker& before, const Row& row);

} // namespace yendor::piety::words
