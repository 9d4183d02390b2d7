#include "core/game/pasting.h"

namespace yendor {

qsizetype PastedGame::questionCount() const
{
    return std::ranges::count_if(findings.riddles, &amulet::Look::isBlank, &amulet::Riddle::answer) + candidates.size()
           + findings.doubts.size();
}

PastedGame afterPaste(GameReader reader, const QString& text, const PasteAnswers& answers,
                      const std::function<bool(double)>& goesOn)
{
    reader.setAnswers(answers.riddles);
    reader.readText(text, goesOn);
    PastedGame pasted{reader.game(), reader.findings(), reader.setAside(), answers};
    amulet::Board& board = pasted.game.amulets;
    for (qsizetype index = 0; index < pasted.findings.uptakes.size(); ++index) {
        const amulet::Mention& mention = pasted.findings.mentions.at(index);
        if (pasted.findings.uptakes.at(index) != amulet::Uptake::Ambiguous) {
            continue;
        }
        const QList<qsizetype> fitting = amuletsFitting(mention, board);
        if (const qsizetype meant = answers.meant.value(index, -1); fitting.contains(meant)) {
            creditMention(board.amulets[meant], mention);
            pasted.findings.uptakes[index] = amulet::Uptake::Updated;
        } else if (!fitting.isEmpty()) {
            pasted.candidates.insert(index, fitting);
        }
    }
    for (const amulet::Lesson& lesson : answers.confirmed) {
        if (pasted.findings.doubts.removeAll(lesson) > 0) {
            board.amulets[lesson.amulet].record({lesson.sign});
            pasted.findings.lessons << lesson;
        }
    }
    return pasted;
}

} // namespace yendor
