#include "app/toolcommands.h"
#include "core/common/files.h"
#include "core/common/inputerror.h"
#include "core/game/recordingreader.h"
#include "core/storage/gamejson.h"
#include "core/words/format.h"
#include "core/words/gamesummary.h"
#include "core/words/reviewwords.h"
#include "core/words/variants.h"

#include <QCoreApplication>

namespace yendor::app {
namespace {

class ReviewCommandText
{
    Q_DECLARE_TR_FUNCTIONS(ReviewCommand)
};

QString paddedTable(const QList<QStringList>& rows)
{
    QStringList lines(rows.size());
    for (qsizetype column = 0; column < rows.first().size(); ++column) {
        const auto widthOf = [column](const QStringList& row) { return row[column].size(); };
        const qsizetype width = widthOf(*std::ranges::max_element(rows, {}, widthOf));
        for (qsizetype row = 0; row < rows.size(); ++row) {
            const bool isLast = column == rows[row].size() - 1;
            lines[row] += rows[row][column].leftJustified(isLast ? 0 : width + 2);
        }
    }
    return lines.join(u'\n') + u'\n';
}

/// A bar for each of some evenly spaced turns.
QString prayerBars(const QList<ReviewPoint>& points)
{
    constexpr qint64 width = 72;
    constexpr QStringView bars = u"▁▂▃▄▅▆▇█";
    const qint64 first = points.first().turn;
    const qint64 last = points.last().turn;
    QString line;
    for (qint64 column = 0; column < width; ++column) {
        const qint64 turn = first + (last - first) * column / (width - 1);
        const ReviewPoint& point = *std::prev(std::ranges::upper_bound(points, turn, {}, &ReviewPoint::turn));
        line += bars[qRound(point.safe.least * static_cast<double>(bars.size() - 1))];
    }
    return ReviewCommandText::tr("Chance of a safe prayer, from turn %1 to %2:\n%3\n")
        .arg(format::number(first), format::number(last), line);
}

QString reviewText(const Game& game)
{
    const Review review = reviewOf(game);
    const GameSummary summary = summaryOf(game);
    QString text = words::gameName(summary) + "  " + words::roleAndVersion(summary) + u'\n'
                   + words::reviewLead(review, game).text() + u'\n';
    if (review.points.size() > 1) {
        text += u'\n' + prayerBars(review.points);
    }
    QList<QStringList> rows{words::momentTitles()};
    for (const ReviewMoment& moment : review.moments) {
        const words::MomentWords told = words::momentWords(moment, review, game);
        rows << QStringList{told.turns, told.deed, told.odds, told.outcome};
    }
    return rows.size() > 1 ? text + u'\n' + paddedTable(rows) : text;
}

QString reviewFile(const JsonField& request)
{
    const QString path = request["file"].text();
    if (!read::isRecording(path)) {
        try {
            return reviewText(readGame(parseGameText(readFile(path))));
        } catch (const InputError& error) {
            throw InputError(ReviewCommandText::tr("It is not a recording, and cannot be opened as a saved game. %1")
                                 .arg(error.message()));
        }
    }
    const read::RecordingReader::Update update = read::RecordingReader(path).read({});
    if (update.variant) {
        throw InputError(words::variantHeadline(*update.variant));
    }
    if (!update.showsGame) {
        throw InputError(update.problem.isEmpty() ? read::RecordingReader::noGameFound() : update.problem);
    }
    QStringList parts;
    for (const SetAsideGame& earlier : update.others.setAside()) {
        parts << reviewText(earlier.game);
    }
    parts << reviewText(update.game) << update.problem;
    return parts.join(u'\n').trimmed();
}

} // namespace

QList<Command> gameCommands()
{
    return {{.name = "review",
             .argument = "file",
             .description = ReviewCommandText::tr("Print the review of each game in a recording, or of a saved game."),
             .options = {},
             .run = reviewFile,
             .takesPath = true}};
}

} // namespace yendor::app
