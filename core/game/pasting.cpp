#include "core/game/pasting.h"

namespace yendor {

qsizetype PastedGame::questionCount() const
{
    return std::ranges::count_if(findings.hiddenAppearances, &amulet::Look::isBlank, &amulet::HiddenAppearance::answer)
           + candidates.size() + findings.doubts.size();
}

PastedGame afterPaste(GameReader reader, const QString& text, const PasteAnswers& answers,
                      const std::function<bool(double)>& goesOn)
{
    reader.setAnswers(answers.hiddenAppearances);
    reader.readText(text, goesOn);
    PastedGame pasted{reader.game(), reader.findings(), reader.others(), answers};
    amulet::Board& board = pasted.game.amulets;
    for (qsizetype index = 0; index < pasted.findings.mergeResults.size(); ++index) {
        const amulet::Mention& mention = pasted.findings.mentions.at(index);
        if (pasted.findings.mergeResults.at(index) != amulet::MergeResult::Ambiguous) {
            continue;
        }
        const QList<qsizetype> fitting = amuletsFitting(mention, board);
        if (const qsizetype meant = answers.meant.value(index, -1); fitting.contains(meant)) {
            creditMention(board.amulets[meant], mention);
            pasted.findings.mergeResults[index] = amulet::MergeResult::Updated;
        } else if (!fitting.isEmpty()) {
            pasted.candidates.insert(index, fitting);
        }
    }
    for (const amulet::AmuletFinding& finding : answers.confirmed) {
        if (pasted.findings.doubts.removeAll(finding) > 0) {
            board.amulets[finding.amulet].record({finding.sign});
            pasted.findings.amuletFindings << finding;
        }
    }
    return pasted;
}

} // namespace yendor
