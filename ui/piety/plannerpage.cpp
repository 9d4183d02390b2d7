#include "ui/piety/plannerpage.h"
#include "ui_plannerpage.h"

#include "core/game/updatehero.h"
#include "core/piety/ledger/entry.h"
#include "core/piety/ledger/statement.h"
#include "core/words/nowsummary.h"
#include "core/words/piety/conditionchips.h"
#include "core/words/piety/nethackadvice.h"
#include "core/words/piety/prayeradvice.h"
#include "core/words/piety/prayerdetails.h"
#include "core/words/piety/tablewords.h"
#include "ui/piety/fields.h"
#include "ui/piety/planfigures.h"

#include <QtConcurrentRun>

namespace yendor::ui::pietypage {

PlannerPage::PlannerPage(GameDocument& document, QWidget* parent)
    : PietyPage(document, parent), m_ui(std::make_unique<Ui::PietyPlannerPage>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->pack);
    offerNearestVersion(m_ui->notCovered);
    for (const Goal goal : valuesOf<Goal>()) {
        connect(cardOf(goal), &AnswerCard::toggled, this, [=, this](bool on) {
            if (on) {
                chooseGoal(goal);
            }
        });
    }
    connect(m_ui->hero, &HeroForm::extended, this, &PlannerPage::refreshNow);
    connect(m_ui->hero, &HeroForm::edited, this, [this](const QString& field, const HeroForm::Edit& change) {
        if (!editLedger(tr("describe the hero"), change, "piety.hero." + field) && !isRefreshing()) {
            refreshNow(); // what the game has shown cannot be unsaid
        }
    });
    connect(m_ui->ladder, &Ladder::chosen, this, [this](int band) {
        editLedger(tr("describe the hero"), [=](Ledger& edited) { sayStanding(edited, band); }, "piety.hero.standing");
    });
    connect(m_ui->pack, &PackPanel::edited, this,
            [this](const QString& name, const PackPanel::Edit& change, const QString& key) {
                editLedger(name, [&](Ledger& edited) { change(edited.pack); }, key);
            });
    connect(m_ui->maxHitPoints, &QSpinBox::valueChanged, this, [this] {
        const Status news{.maxHp = knownValue(m_ui->maxHitPoints)};
        edit(tr("set the maximum HP"), [&](Game& edited) { updateHero(edited, news); }, "maxHp");
    });
    connect(m_ui->vouch, &QPushButton::clicked, this, [this] {
        editLedger(tr("answer a question"),
                   [doubt = analysis().prayer().doubt](Ledger& edited) { vouch(edited, doubt); });
    });
    connect(m_ui->done, &QPushButton::clicked, this, [this] { recordSteps(1); });
    connect(m_ui->stepsCard, &Card::linkClicked, this, [this] { recordSteps(m_ui->steps->table().rowCount()); });
    connect(m_ui->reply, &Replies::replied, this, [this](const Messages& reply) {
        if (awaitsReply()) {
            editLedger(tr("record a message"),
                       [&](Ledger& edited) { edited.rows[edited.rows.size() - 1].seen = reply; });
            m_ui->done->setFocus();
        }
    });
    connect(&m_planning, &QFutureWatcherBase::finished, this, [this] {
        m_answers = m_planning.result();
        plan();
    });
}

PlannerPage::~PlannerPage() = default;

void PlannerPage::open(const QString& argument)
{
    chooseGoal(fromKey<Goal>(argument).value_or(ledger().goal));
}

int PlannerPage::heightForWidth(int width) const
{
    return layout()->totalHeightForWidth(width);
}

bool PlannerPage::isUpToDate() const
{
    return m_answers && m_answers->ledger == ledger() && m_answers->rules == rules();
}

void PlannerPage::refresh()
{
    showTitle(m_ui->title, hasPiety() ? tr("Piety planner") : tr("Altar planner"));
    m_ui->notCovered->setHidden(isCovered());
    m_ui->planner->setVisible(isCovered());
    if (isCovered()) {
        m_ui->hero->showHero(ledger(), analysis().piety().now);
        m_ui->pack->showPack(ledger(), heroNow(), rules());
        cardOf(ledger().goal)->setChecked(true);
        showPrayer();
        showReplies();
        plan();
    }
}

AnswerCard* PlannerPage::cardOf(Goal goal) const
{
    return goal == Goal::Prayer ? m_ui->prayerCard : goal == Goal::Gift ? m_ui->giftCard : m_ui->crownCard;
}

void PlannerPage::chooseGoal(Goal goal)
{
    editLedger(tr("change the goal"), [=](Ledger& edited) { edited.goal = goal; }, "piety.goal");
}

void PlannerPage::plan()
{
    constexpr qsizetype mostAtOnce = 8;
    if (!isUpToDate() && !m_planning.isRunning()) {
        const auto work = [ledger = ledger(), rules = rules(), now = analysis().piety().now,
                           byGame = analysis().piety(Rules::Game).now, prayer = analysis().prayer()] {
            return Answers{ledger, rules, goalAnswers(ledger, now, byGame, prayer, rules)};
        };
        if (ledger().pack.itemCount() <= mostAtOnce) {
            m_answers = work();
        } else {
            m_planning.setFuture(QtConcurrent::run(work));
        }
    }
    showAnswers();
}

void PlannerPage::showAnswers()
{
    // While plans are being made the old ones stay on show, but prayer's answer is never an old one.
    const QMap<Goal, GoalAnswer> answers = m_answers ? m_answers->byGoal : QMap<Goal, GoalAnswer>();
    const Goal goal = ledger().goal;
    const GoalAnswer answer = isUpToDate() || goal != Goal::Prayer ? answers.value(goal) : GoalAnswer();
    m_ui->prayerCard->setAnswer(now::prayerAnswer(analysis()));
    m_ui->giftCard->setAnswer(answers.value(Goal::Gift).summary);
    m_ui->crownCard->setAnswer(answers.value(Goal::Crown).summary);

    m_ui->stepsCard->setTitle(!isUpToDate()          ? tr("Planning…")
                              : goal == Goal::Prayer ? tr("Steps to a safe prayer")
                              : goal == Goal::Gift   ? tr("Steps to the next gift")
                                                     : tr("Steps to a crowning"));
    m_ui->stepsCard->setLink(answer.isFixed && answer.steps.size() > 1 ? tr("All done") : QString());
    m_ui->answer->setAnswer(answer.lead);
    m_ui->done->setHidden(answer.steps.isEmpty() || answer.lead.tone == Tone::Danger);
    m_ui->steps->setHidden(answer.steps.isEmpty());
    m_ui->steps->table().setColumns(
        {{tr("Offer")}, {hasPiety() ? tr("Piety after") : tr("Goes to")}, {tr("You will see")}});
    m_ui->steps->table().setRows(stepRows(answer.steps));
    m_ui->working->setLines(answer.working);
    showSide(answer);
}

void PlannerPage::showPrayer()
{
    m_ui->prayer->setVisible(ledger().goal == Goal::Prayer);
    m_ui->troubles->setVisible(ledger().goal == Goal::Prayer);
    m_ui->vouch->hide();
    if (ledger().goal != Goal::Prayer) {
        return;
    }
    const PrayerVerdict& verdict = analysis().prayer();
    m_ui->vouch->setText(vouchText(verdict));
    m_ui->vouch->setHidden(m_ui->vouch->text().isEmpty());
    m_ui->conditions->setChips(conditionChips(verdict));
    m_ui->prayerChart->setData(prayerChart(analysis().piety(Rules::Game).now, verdict, ledger().trouble));
    m_ui->prayerChart->setHidden(m_ui->prayerChart->chartData().isEmpty());
    m_ui->outcome->setTextOrHide(prayerOutcomeText(verdict));
    const std::optional<int> maxHp = game().status.maxHp;
    if (maxHp || !m_ui->maxHitPoints->hasFocus()) {
        setKnownValue(m_ui->maxHitPoints, maxHp);
    }
    m_ui->guide->setText(troubleGuide(maxHp, verdict.hero).join("\n\n"));
}

void PlannerPage::showSide(const GoalAnswer& chosen)
{
    const Knowledge& now = analysis().piety().now;
    const State hero = heroNow();
    m_ui->side->setTitle(hasPiety() ? tr("Click your message") : tr("Offerings until a gift"));
    m_ui->ladder->setVisible(hasPiety());
    if (hasPiety()) {
        m_ui->ladder->showHero(hero, chosen.reaches);
        m_ui->giftChart->hide();
        m_ui->sideNote->setText(laterGiftsText(hero));
        return;
    }
    const Offering last = chosen.steps.isEmpty() ? Offering() : chosen.steps.last().offering;
    const auto corpse = corpseNamed(
        std::holds_alternative<Corpse>(last) ? std::get<Corpse>(last).name() : "soldier ant", ledger().hero.versions);
    m_ui->giftChart->setData(corpse ? giftChart(now, *corpse) : ChartData());
    m_ui->giftChart->setHidden(m_ui->giftChart->chartData().isEmpty());
    m_ui->sideNote->setText(QString(giftCandidatesText(now) + "\n\n" + leastCorpseLines(hero).join(u' ')).trimmed());
}

void PlannerPage::showReplies()
{
    if (awaitsReply()) {
        m_ui->reply->showReplies(analysis().piety().trackerBefore(ledger(), ledger().rows.size() - 1),
                                 ledger().rows.last());
    }
    m_ui->replyRow->setVisible(awaitsReply() && m_ui->reply->likelyCount() > 1);
}

void PlannerPage::recordSteps(qsizetype count)
{
    QList<Offering> offerings;
    if (m_answers && isUpToDate()) {
        std::ranges::transform(m_answers->byGoal.value(ledger().goal).steps.mid(0, count),
                               std::back_inserter(offerings), &StepWords::offering);
    }
    if (!offerings.isEmpty()) {
        const QList<Row> rows = plannedRows(analysis().piety().now, offerings);
        editLedger(count == 1 ? tr("record an offering") : tr("record the plan"),
                   [&](Ledger& edited) { enter(edited, rows); });
    }
}

bool PlannerPage::awaitsReply() const
{
    const Row last = ledger().rows.value(ledger().rows.size() - 1);
    return std::holds_alternative<Offer>(last.event) && !last.pasted && last.seen.isEmpty()
           && last.turn >= ledger().now;
}

} // namespace yendor::ui::pietypage
