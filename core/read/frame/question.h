#pragma once

#include <QString>

#include <optional>

namespace yendor::read {

/// Something that the game asks the player.
struct Question {
    /// "What do you want to drop?"
    QString text{};
    /// What stands in its brackets, such as "ynq" or "a-f or ?*". Blank if any text may be typed.
    QString choices{};
    /// Blank if the screen did not show it.
    QString answer{};

    /// The letters of the pack that it puts forward: "[, a-cf or ?*]" gives ",abcf".
    [[nodiscard]] QString letters() const;
    /// The answer if it was shown, and else those letters.
    [[nodiscard]] QString possibleAnswers() const { return answer.isEmpty() ? letters() : answer; }
    /// The sentence that stands for it in every game. It is in the form of FIQHack's own echo, with `?` for an answer
    /// that was not shown: "<What do you want to drop? [a-f or ?*]: c>".
    [[nodiscard]] QString echo() const;

    friend bool operator==(const Question&, const Question&) = default;
};

/// Where the first question in a line of messages ends, its choices and its default included; 0 if there is none.
[[nodiscard]] qsizetype questionEnd(QStringView line);
/// The question that a text is: as it is asked, with any answer after it, or as an echo.
[[nodiscard]] std::optional<Question> questionIn(QStringView text);

/// Its letters; none if the text is no question.
[[nodiscard]] inline QString lettersOffered(QStringView text)
{
    return questionIn(text).value_or(Question()).letters();
}

} // namespace yendor::read
