#pragma once

#include "core/common/range.h"
#include "core/read/frame/frame.h"

namespace yendor::read {

/// One sentence of the game's messages, or one echoed prompt. It is the same however the game laid it out.
struct Sentence {
    /// Single-spaced.
    QString text{};
    /// Its end is hidden, and perhaps a sentence or two after it.
    bool cut = false;
    /// When it was said.
    Range turns{};
    /// What came just before it was not seen.
    bool afterGap = false;
    qsizetype firstLine = 0;
    qsizetype lastLine = 0;

    [[nodiscard]] bool isPrompt() const { return text.startsWith(u'<'); }
    /// The 3 of "[3 turns]"; otherwise 0.
    [[nodiscard]] int turnsTaken() const;
    /// Whether it ends in what the player wrote: a name, a label or an engraving.
    [[nodiscard]] bool hasPlayersWords() const;

    friend bool operator==(const Sentence& a, const Sentence& b)
    {
        return a.text == b.text && a.cut == b.cut && a.turns == b.turns && a.afterGap == b.afterGap;
    }
};

/// A screen's messages. What a player named or engraved never starts a sentence, so it is never taken for the game's.
[[nodiscard]] QList<Sentence> sentencesOf(const Frame& screen);

/// A few sentences from `index` on, as one text, for a message that spans them.
[[nodiscard]] QString textFrom(const QList<Sentence>& sentences, qsizetype index);

} // namespace yendor::read
