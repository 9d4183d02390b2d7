#include "ui/piety/plannerpage.h"
#include "ui_plannerpage.h"

#include "core/game/updatehero.h"
#include "core/piety/ledger/entry.h"
#include "core/words/piety/nethackadvice.h"
#include "core/words/piety/planadvice.h"
#include "ui/piety/fields.h"
#include "ui/piety/ledgerpage.h"
#include "ui/piety/planfigures.h"

#include <QtConcurrentRun>

namespace yendor::ui::pietypage {

PlannerPage::PlannerPage(GameDocument& document, QWidget* parent)
    : PietyPage(document, parent), m_ui(std::make_unique<Ui::PietyPlannerPage>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->pack);
    for (const Goal goal : valuesOf<Goal>()) {
        m_ui->goal->addItem(goalName(goal));
    }
    connectTurn(m_ui->turn);
    connectPlace(m_ui->place);

    connect(m_ui->goal, &QComboBox::currentIndexChanged, this, [this] {
        editLedger(tr("change the goal"), [this](Ledger& edited) { edited.goal = chosenIn<Goal>(m_ui->goal); });
    });
    connect(m_ui->level, &QSpinBox::valueChanged, this, [this](int level) {
        edit(tr("set the level"), [=](Game& edited) { updateHero(edited, {.level = level}); }, "level");
    });
    connect(m_ui->pack, &PackPanel::changeRequested, this,
            [this](const QString& name, const PackPanel::Change& change, const QString& key) {
                editLedger(
                    name, [&](Ledger& edited) { change(edited.pack); }, key.isEmpty() ? key : "piety.pack." + key);
            });
    connect(m_ui->move, &QPushButton::clicked, this, &PlannerPage::moveSteps);
    connect(m_ui->reply, &Replies::replied, this, &PlannerPage::recordFirstStep);
    connect(&m_planning, &QFutureWatcherBase::finished, this, [this] {
        m_shown = m_planning.result();
        catchUp();
    });
}

PlannerPage::~PlannerPage() = default;

bool PlannerPage::isUpToDate() const
{
    return playsNetHack() || (m_shown && m_shown->ledger == ledger() && m_shown->rules == rules());
}

void PlannerPage::refresh()
{
    const State hero = heroNow();
    showTitle(m_ui->title, tr("What do I offer?"));
    choose(m_ui->goal, ledger().goal);
    m_ui->goalLabel->setHidden(playsNetHack());
    m_ui->goal->setHidden(playsNetHack());
    m_ui->level->setValue(static_cast<int>(hero.level.least));
    showTurn(m_ui->turn);
    showPlace(m_ui->place);
    m_ui->pack->showPack(ledger().pack, hero, rules());
    catchUp();
}

void PlannerPage::catchUp()
{
    m_ui->busy->setHidden(isUpToDate());
    if (playsNetHack()) {
        showOrder();
    } else if (isUpToDate()) {
        showPlan();
    } else if (!m_planning.isRunning()) {
        m_planning.setFuture(QtConcurrent::run([ledger = ledger(), rules = rules(), now = analysis().piety().now,
                                                byGame = analysis().piety(Rules::Game).now] {
            return Planned{ledger, rules, planVerdict(ledger, now, byGame, rules)};
        }));
    }
}

void PlannerPage::showPlan()
{
    const PlanVerdict& verdict = m_shown->verdict;
    m_ui->answer->setAnswer(planAdvice(verdict));
    m_ui->steps->table().setColumns(planColumns());
    m_ui->steps->table().setRows(planRows(verdict));
    m_ui->leftOver->setTextOrHide(leftOverText(verdict.plan));
    m_ui->chartCard->hide();
    m_ui->working->setLines(planWorking(verdict.request, verdict.plan));
    QList<Offering> steps;
    std::ranges::transform(verdict.plan.steps, std::back_inserter(steps), &PlanStep::offering);
    showSteps(steps, verdict.plan.openEnded);
}

void PlannerPage::showOrder()
{
    const Knowledge now = analysis().piety(Rules::Game).now;
    const nethack::OfferingOrder order = nethack::offeringOrder(now, ledger().pack, ledger().now);
    m_ui->answer->setAnswer(orderAdvice(order, now));
    m_ui->steps->table().setColumns(orderColumns());
    m_ui->steps->table().setRows(orderRows(order));
    m_ui->leftOver->setTextOrHide((leastCorpseLines(now.summary()) << giftCandidatesText(now)).join(u' '));
    const ChartData chart = order.steps.isEmpty() ? ChartData() : giftChart(now, order.steps.last().corpse);
    m_ui->chart->setData(chart);
    m_ui->chartCard->setHidden(chart.series.isEmpty());
    m_ui->working->setText(order.steps.isEmpty() ? nextGiftAdvice(now).text()
                                                 : corpseAdvice(now, order.steps.first().corpse).text());
    QList<Offering> steps;
    std::ranges::transform(order.steps, std::back_inserter(steps), &nethack::OrderStep::corpse);
    showSteps(steps, true);
}

void PlannerPage::showSteps(const QList<Offering>& steps, bool oneAtATime)
{
    m_steps = steps;
    m_oneAtATime = oneAtATime;
    m_ui->stepsCard->setHidden(steps.isEmpty());
    m_ui->move->setHidden(oneAtATime);
    m_ui->reply->setVisible(oneAtATime && !steps.isEmpty());
    if (oneAtATime && !steps.isEmpty()) {
        const Knowledge now = analysis().piety().now;
        Tracker before(now, rules());
        const QList<Row> rows = plannedRows(now, steps.first(1));
        for (const Row& lead : rows.first(rows.size() - 1)) {
            before.follow(lead);
        }
        m_ui->reply->showReplies(before, rows.last());
    }
}

bool PlannerPage::addRows(const QString& name, const QList<Row>& rows)
{
    return editLedger(name, [&](Ledger& edited) { enter(edited, rows); });
}

void PlannerPage::moveSteps()
{
    if (isUpToDate() && !m_steps.isEmpty() && !m_oneAtATime
        && addRows(tr("move the plan to the ledger"), plannedRows(analysis().piety().now, m_steps))) {
        emit linkActivated({pages::ledger, LedgerPage::lastRow});
    }
}

void PlannerPage::recordFirstStep(const Messages& reply)
{
    if (isUpToDate() && !m_steps.isEmpty() && m_oneAtATime) {
        QList<Row> rows = plannedRows(analysis().piety().now, m_steps.first(1));
        rows.last().seen = reply;
        addRows(tr("record an offering"), rows);
    }
}

} // namespace yendor::ui::pietypage
