#pragma once

#include "core/common/range.h"
#include "core/common/savedfield.h"
#include "core/read/frame/question.h"

#include <QList>
#include <QString>

namespace yendor::read {

struct ScreenLine {
    QString text;
    /// Its index among the lines of the paste.
    qsizetype number = 0;
    /// From the history window's turn column.
    std::optional<int> turn{};

    friend bool operator==(const ScreenLine&, const ScreenLine&) = default;
};

/// Enough to know a text again, and too little to read it.
struct Checksum {
    qsizetype length = 0;
    quint16 sum = 0;

    [[nodiscard]] static Checksum of(QStringView text);

    static constexpr auto savedFields()
    {
        return std::tuple{SavedField{"length", &Checksum::length}, SavedField{"sum", &Checksum::sum}};
    }

    friend bool operator==(Checksum, Checksum) = default;
};

/// One sentence of the game's messages, or one question with its answer. It is the same however the game laid it out.
struct Sentence {
    /// Single-spaced. A question is in the form of Question::echo().
    QString text{};
    /// Its end is hidden, and perhaps a sentence or two after it.
    bool cut = false;
    /// When it was said.
    Range turns{};
    /// What came just before it was not seen.
    bool afterGap = false;
    qsizetype firstLine = 0;
    qsizetype lastLine = 0;
    /// It is a question that the game itself echoed, as only FIQHack does.
    bool isGamesEcho = false;
    /// Anything may have been copied along with a screen, so its words may not be the game's.
    bool isPasted = false;
    /// What a saved game keeps in place of pasted words that no table has. `text` is then empty.
    std::optional<Checksum> checksum{};

    [[nodiscard]] bool isPrompt() const { return text.startsWith(u'<'); }
    [[nodiscard]] bool isSpeech() const { return text.startsWith(u'"'); }
    /// The 3 of "[3 turns]"; otherwise 0.
    [[nodiscard]] int turnsTaken() const;
    /// Whether it ends in what the player wrote: a name, a label or an engraving.
    [[nodiscard]] bool hasPlayersWords() const;

    /// These compare the words, by the checksum where only that is left.
    [[nodiscard]] bool readsAs(const Sentence& other) const;
    [[nodiscard]] bool startsWith(const Sentence& start) const;
    [[nodiscard]] bool endsWith(const Sentence& end) const;

    static constexpr auto savedFields()
    {
        return std::tuple{SavedField{"text", &Sentence::text}, SavedField{"checksum", &Sentence::checksum},
                          SavedField{"cut", &Sentence::cut}, SavedField{"turns", &Sentence::turns, Range{}},
                          SavedField{"afterGap", &Sentence::afterGap}};
    }

    friend bool operator==(const Sentence& a, const Sentence& b)
    {
        return a.readsAs(b) && a.cut == b.cut && a.turns == b.turns && a.afterGap == b.afterGap;
    }
};

[[nodiscard]] inline QStringView withoutEndSpaces(QStringView text)
{
    while (text.endsWith(u' ')) {
        text.chop(1);
    }
    return text;
}

/// A line of messages without the mark of a pause, or spaces at its end.
[[nodiscard]] QStringView withoutPause(QStringView line);
[[nodiscard]] bool hasPause(QStringView line);

/// The 3 of the "(3x)" with which a text starts, as FIQHack puts after a message in place of saying it again; else 0.
[[nodiscard]] int repeatsAt(QStringView text);

/// The question in which a line of messages ends, with any answer after it.
[[nodiscard]] std::optional<Question> lastQuestionIn(QStringView line);

/// Adds the sentences of a line of messages. What a player named or engraved never starts a sentence, so it is never
/// taken for the game's. The last one is marked as cut if the line ends before it does.
void addSentences(QList<Sentence>& sentences, const ScreenLine& line);

} // namespace yendor::read
