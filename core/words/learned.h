#pragma once

#include "core/game/pasting.h"
#include "core/words/advice.h"

#include <QCoreApplication>
#include <functional>

/// Words for the review of a paste.
namespace yendor::learned {

class Text
{
    Q_DECLARE_TR_FUNCTIONS(Learned)
};

/// In a line, with the number of questions that are left.
[[nodiscard]] QString summary(const PastedGame& pasted, const Game& before);

struct Item {
    QString what{};
    QString outcome{};
    Tone tone = Tone::Neutral;
};

/// Each thing that was read, and what became of it.
[[nodiscard]] QList<Item> items(const PastedGame& pasted);

/// Something that the text could not tell.
struct Question {
    QString text{};
    /// The first is "I don't know".
    QStringList choices{};
    int likeliest = 0;
    /// Enters a choice in answers that began as presumedAnswers().
    std::function<void(PasteAnswers& answers, int choice)> answer{};
};

[[nodiscard]] QList<Question> questions(const PastedGame& pasted, const Game& before);
/// What holds until the player answers: any earlier answers, and the likeliest for each riddle.
[[nodiscard]] PasteAnswers presumedAnswers(const PastedGame& pasted);

} // namespace yendor::learned
