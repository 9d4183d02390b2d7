#include "ui/games/reviewpanel.h"
#include "ui_reviewpanel.h"

#include "core/words/gamesummary.h"

namespace yendor::ui {
namespace {

bool hasSameReview(const Game& shown, const Game& game)
{
    constexpr int fewTurns = 50;
    return shown.piety.hero == game.piety.hero && shown.piety.rows == game.piety.rows && shown.journal == game.journal
           && shown.amulets == game.amulets && shown.ending == game.ending && shown.version == game.version
           && shown.reader.name == game.reader.name
           && std::abs(shown.status.turn.value_or(0) - game.status.turn.value_or(0)) < fewTurns;
}

/// A line through the least values, with a band up to the most wherever they are not known to be the same.
QList<ChartSeries> leastAndMost(const QString& name, const QList<QPointF>& least, const QList<QPointF>& most)
{
    QList<ChartSeries> series{{.name = name, .points = least, .style = 0, .filled = least == most}};
    if (least != most) {
        series.prepend({.kind = ChartSeries::Kind::Band, .points = least, .upper = most, .style = 0});
    }
    return series;
}

ChartData safetyChartOf(const Review& review, const Game& game)
{
    ChartSeries chance{.name = ReviewPanel::tr("Safe, at least"), .filled = true};
    for (const ReviewPoint& point : review.points) {
        chance.points << QPointF(static_cast<double>(point.turn), point.safe.least);
    }
    ChartData chart{.x = {ReviewPanel::tr("Turn")},
                    .y = {.format = ChartAxis::Format::Percent, .least = 0, .most = 1},
                    .series = {chance}};
    for (const words::ReviewMark& mark : words::reviewMarks(review, game)) {
        chart.marks << ChartMark{{static_cast<double>(mark.turn), mark.chance}, mark.label, mark.tone};
    }
    return chart;
}

ChartData standingChartOf(const Review& review, const QString& name)
{
    QList<QPointF> least;
    QList<QPointF> most;
    for (const auto& [turn, safe, standing] : review.points) {
        if (standing.hasLeast()) {
            least << QPointF(static_cast<double>(turn), static_cast<double>(standing.least));
            most << QPointF(static_cast<double>(turn),
                            static_cast<double>(standing.hasMost() ? standing.most : standing.least));
        }
    }
    return {.x = {ReviewPanel::tr("Turn")}, .y = {.includeZero = true}, .series = leastAndMost(name, least, most)};
}

bool standingChanges(const Review& review)
{
    return std::ranges::adjacent_find(review.points, std::not_equal_to(), &ReviewPoint::standing)
           != review.points.end();
}

} // namespace

ReviewPanel::ReviewPanel(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::ReviewPanel>())
{
    m_ui->setupUi(this);
    m_ui->moments->setStretchColumn(1);
}

ReviewPanel::~ReviewPanel() = default;

void ReviewPanel::showGame(const Game& game)
{
    if (m_shown && hasSameReview(*m_shown, game)) {
        return;
    }
    m_shown = game;
    const Review review = reviewOf(game);
    const QString standing = review.hasPiety ? tr("Piety") : tr("Luck");
    m_moments.clear();
    for (const ReviewMoment& moment : review.moments) {
        m_moments << words::momentWords(moment, review, game);
    }
    m_ui->lead->setTitle(words::gameName(summaryOf(game)));
    m_ui->answer->setAnswer(words::reviewLead(review, game));
    m_ui->safetyChart->setData(safetyChartOf(review, game));
    m_ui->safetyCard->setVisible(review.points.size() > 1);
    m_ui->standingCard->setTitle(standing);
    m_ui->standingChart->setAccessibleName(standing);
    m_ui->standingChart->setData(standingChartOf(review, standing));
    m_ui->standingCard->setVisible(standingChanges(review));
    m_ui->momentsCard->setHidden(m_moments.isEmpty());
    showMoments();
}

void ReviewPanel::resizeEvent(QResizeEvent*)
{
    showMoments();
}

void ReviewPanel::showMoments()
{
    constexpr int widthForChips = 620; // a chip cannot wrap
    constexpr int widthForColumns = 480;
    const bool chips = width() >= widthForChips;
    const bool joined = width() < widthForColumns;
    QList<Column> columns;
    for (const QString& title : words::momentTitles().mid(0, joined ? 2 : -1)) {
        columns << Column{title};
    }
    QList<TableModel::Row> rows;
    for (const words::MomentWords& told : std::as_const(m_moments)) {
        const Cell turns{.text = told.turns, .muted = true};
        const Cell odds{.text = told.odds, .tone = told.oddsTone, .chip = chips && !told.odds.isEmpty()};
        QStringList all{told.deed, told.odds, told.outcome};
        all.removeAll(QString());
        rows << (joined ? TableModel::Row{turns, {all.join(". ") + u'.'}}
                        : TableModel::Row{turns, {told.deed}, odds, {told.outcome}});
    }
    m_ui->moments->table().setColumns(columns);
    m_ui->moments->table().setRows(rows);
}

void ReviewPanel::showProblem(const QString& headline, const QString& detail)
{
    m_shown.reset();
    m_ui->lead->setTitle({});
    m_ui->answer->setAnswer(Tone::Warning, headline, {detail});
    for (QWidget* card : {m_ui->safetyCard, m_ui->standingCard, m_ui->momentsCard}) {
        card->hide();
    }
}

} // namespace yendor::ui
