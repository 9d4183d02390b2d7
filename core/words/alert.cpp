#include "core/words/alert.h"

#include "core/words/emergencyadvice.h"
#include "core/words/gamesummary.h"
#include "core/words/nowsummary.h"
#include "core/words/questionadvice.h"

namespace yendor::now {

std::optional<Alert> alertFor(const GameAnalysis& analysis)
{
    const Game& game = analysis.game();
    const auto emergency = emergencyOf(analysis);
    // A trouble that was only typed into the planner is a question, and no emergency.
    const bool isReal = emergency && (emergency->trouble != MajorTrouble::Other || !game.troubles.major.isEmpty());
    std::optional<Alert> alert = isReal ? std::optional(emergencyAlert(*emergency, analysis)) : std::nullopt;
    std::optional<Alert> question = game.bookmark.bytes > 0 && !game.ending ? questionAlert(analysis) : std::nullopt;
    if (!alert || !question) {
        return alert ? alert : question;
    }
    if (game.reader.prompt == read::Prompt::Pray && !emergency->ways.isEmpty()) {
        return answeringPrayerPrompt(*alert, *emergency, analysis);
    }
    question->trouble = alert->trouble;
    return isDeadly(emergency->trouble) ? alert : question;
}

QString answerInOneLine(const GameAnalysis& analysis)
{
    if (analysis.game().ending) {
        return words::progressOf(summaryOf(analysis.game())).headline;
    }
    const auto alert = alertFor(analysis);
    const Advice advice = alert ? alert->advice : prayerAnswer(analysis);
    const QString title = alert ? alert->title : Text::tr("Pray?");
    const auto sentence = [](const QString& text) {
        return text.isEmpty() || text.endsWith(u'.') || text.endsWith(u'?') ? text : text + u'.';
    };
    const QString reason =
        alert && alert->trouble && !analysis.game().reader.prompt ? QString() : advice.details.value(0);
    return QStringList{sentence(title), sentence(advice.headline), reason}.join(u' ').simplified();
}

} // namespace yendor::now
