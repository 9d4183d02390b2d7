#include "ui/staff/planpage.h"
#include "ui_planpage.h"

#include "core/staff/entry.h"
#include "core/staff/restate.h"
#include "core/words/staff/comparisonadvice.h"
#include "core/words/staff/planadvice.h"
#include "ui/staff/backgroundjob.h"
#include "ui/staff/comparisonfigures.h"
#include "ui/staff/planfigures.h"
#include "ui/staff/scope.h"

namespace yendor::ui::staffpage {

PlanPage::PlanPage(GameDocument& document, QWidget* parent)
    : StaffPage(document, parent), m_ui(std::make_unique<Ui::StaffPlanPage>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->goal);
    followEdits(m_ui->setup);
    m_ui->answer->setSteady();
    m_ui->best->setCompact(true);
    m_ui->enchantments->table().setColumns(comparisonColumns());
    m_ui->rules->table().setColumns(ruleColumns());

    const auto showBusy = [this] {
        m_ui->answer->setAnswer(Tone::Neutral, tr("Working out the plan…"));
        m_ui->storedChart->setEnabled(false);
    };
    showBusy();
    m_job = std::make_unique<BackgroundJob<ChargePlan>>(m_ui->progress, showBusy,
                                                        std::bind_front(&PlanPage::showPlan, this));
    const auto showComparing = [this] {
        m_ui->best->setAnswer(Tone::Neutral, tr("Comparing the enchantments…"));
        m_ui->enchantments->setEnabled(false);
    };
    showComparing();
    m_comparing = std::make_unique<BackgroundJob<Comparison>>(m_ui->comparing, showComparing,
                                                              std::bind_front(&PlanPage::showComparison, this));

    connect(m_ui->goal, &QSpinBox::valueChanged, this, [this](int goal) {
        editTimeline(
            tr("change the charging goal"), [=](Timeline& timeline) { timeline.plan.goal = goal; }, "staff.goal");
    });
    connect(m_ui->applyAt, &QSpinBox::valueChanged, this, &PlanPage::setRule);
    connect(m_ui->origin, &QComboBox::currentIndexChanged, this, &PlanPage::refreshNow);
    connect(m_ui->send, &QPushButton::clicked, this, &PlanPage::send);
    connect(m_ui->enchantments, &TableView::currentRowChanged, this, &PlanPage::showText);
    connect(m_ui->enchantments, &TableView::rowActivated, this, [this](int row) {
        editTimeline(tr("change the enchantment"),
                     [=](Timeline& timeline) { restate(timeline, {ActionType::Enchant, usualEnchantment - row}); });
    });
    connect(m_ui->rules, &TableView::rowActivated, this, [this](int row) {
        if (m_plan) {
            setRule(m_plan->sweep.rules[row].applyAt);
        }
    });
}

PlanPage::~PlanPage() = default;

Timeline PlanPage::planned() const
{
    return toPlanFrom(timeline(), m_ui->origin->currentIndex() == 1);
}

void PlanPage::send()
{
    if (!m_plan || !m_plan->applyAt) {
        return;
    }
    const int applyAt = *m_plan->applyAt;
    if (editTimeline(tr("try the plan in the simulator"), [=](Timeline& timeline) { appendPlan(timeline, applyAt); })) {
        emit linkActivated({pages::simulator});
        emit statusMessage(tr("These applies are a plan, not your game. Undo takes them off."));
    }
}

void PlanPage::refresh()
{
    const PlanRequest& request = timeline().plan;
    m_ui->setup->display(timeline(), endOf(timeline()));
    m_ui->goal->setValue(request.goal);
    m_ui->applyAt->setValue(request.applyAt.value_or(0));

    if (const Question question{chargeProblemOf(planned()), request.applyAt}; question != m_asked) {
        m_asked = question;
        m_plan.reset();
        m_ui->send->setEnabled(false);
        m_job->start(std::bind_front(planOf, question.first, question.second));
    }
    if (const ChargeProblem problem = chargeProblemOf(toPlanFrom(timeline(), true)); problem != m_compared) {
        m_compared = problem;
        m_comparing->start(std::bind_front(compareEnchantments, problem));
    }
    showText();
}

void PlanPage::setRule(int applyAt)
{
    editTimeline(
        tr("change the charging rule"),
        [=](Timeline& timeline) { timeline.plan.applyAt = applyAt > 0 ? std::optional(applyAt) : std::nullopt; },
        "staff.applyAt");
}

void PlanPage::showPlan(const ChargePlan& plan)
{
    m_plan = plan;
    m_ui->storedChart->setEnabled(true);
    m_ui->storedChartCard->setVisible(!plan.bands.isEmpty() && plan.problem.stored < plan.problem.goal);
    m_ui->sweepChart->setData(sweepChart(plan));
    m_ui->storedChart->setData(storedChart(plan));
    m_ui->doneChart->setData(doneChart(plan));
    m_ui->oddsCharts->setHidden(m_ui->storedChartCard->isHidden());
    m_ui->odds->setVisible(plan.problem.stored < plan.problem.goal);
    m_ui->rules->table().setRows(ruleRows(plan.sweep));
    showText();
}

void PlanPage::showComparison(const Comparison& comparison)
{
    m_comparison = comparison;
    m_ui->best->setAnswer(comparisonAdvice(verdictOn(comparison), comparison));
    m_ui->enchantments->setEnabled(true);
    m_ui->enchantments->table().setRows(comparisonRows(comparison));
    showText();
}

void PlanPage::showText()
{
    if (!m_plan) {
        return;
    }
    Timeline real = timeline();
    real.plan = planned().plan;
    const PlanVerdict verdict = verdictOn(*m_plan, real);
    m_ui->answer->setAnswer(planAdvice(verdict, *m_plan));
    m_ui->send->setEnabled(verdict.canBeSent);
    QStringList lines;
    if (const int row = m_ui->enchantments->currentRow(); row >= 0) {
        lines << comparisonWorking(m_comparison, 2 * usualEnchantment - row) << QString();
    }
    m_ui->working->setLines(lines << planWorking(*m_plan) << regenerationWorking(endOf(real).hero) << sourceLine());
}

} // namespace yendor::ui::staffpage
