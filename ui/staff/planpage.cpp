#include "ui/staff/planpage.h"
#include "ui_planpage.h"

#include "core/staff/replay.h"
#include "core/words/staff/planadvice.h"
#include "ui/staff/backgroundjob.h"
#include "ui/staff/planfigures.h"
#include "ui/staff/scope.h"

namespace yendor::ui::staffpage {

PlanPage::PlanPage(GameDocument& document, QWidget* parent)
    : StaffPage(document, parent), m_ui(std::make_unique<Ui::StaffPlanPage>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->goal);
    followEdits(m_ui->setup);
    m_ui->goalLabel->setBuddy(m_ui->goal);
    m_ui->applyAtLabel->setBuddy(m_ui->applyAt);
    m_ui->rules->table().setColumns(ruleColumns());

    const auto showBusy = [this] {
        m_ui->answer->setAnswer(Tone::Neutral, tr("Working out the plan…"));
        m_ui->split->setEnabled(false);
    };
    showBusy();
    m_job = std::make_unique<BackgroundJob<staff::ChargePlan>>(m_ui->progress, showBusy,
                                                               std::bind_front(&PlanPage::showPlan, this));

    connect(m_ui->goal, &QSpinBox::valueChanged, this, &PlanPage::setGoal);
    connect(m_ui->applyAt, &QSpinBox::valueChanged, this, &PlanPage::setRule);
    connect(m_ui->origin, &QComboBox::currentIndexChanged, this, [this](int index) {
        editTimeline(tr("change where charging starts"),
                     [=](staff::Timeline& timeline) { timeline.plan.fromNow = index == 1; });
    });
    connect(m_ui->rules, &TableView::rowActivated, this, [this](int row) {
        if (m_plan) {
            setRule(m_plan->sweep.rules[row].applyAt);
        }
    });
}

PlanPage::~PlanPage() = default;

void PlanPage::refresh()
{
    const staff::PlanRequest& request = timeline().plan;
    m_ui->setup->setTimeline(timeline(), game().status.role);
    m_ui->setup->setFromEmpty(!request.fromNow);
    m_ui->goal->setValue(request.goal);
    m_ui->applyAt->setValue(request.applyAt.value_or(0));
    m_ui->origin->setCurrentIndex(request.fromNow ? 1 : 0);

    if (const Question question{staff::chargeProblemOf(timeline()), request.applyAt}; question != m_asked) {
        m_asked = question;
        m_plan.reset();
        m_job->start(std::bind_front(staff::planOf, question.first, question.second));
    } else if (m_plan) {
        showText();
    }
}

void PlanPage::setRule(int applyAt)
{
    editTimeline(
        tr("change the charging rule"),
        [=](staff::Timeline& timeline) { timeline.plan.applyAt = applyAt > 0 ? std::optional(applyAt) : std::nullopt; },
        "staff.applyAt");
}

void PlanPage::showPlan(const staff::ChargePlan& plan)
{
    m_plan = plan;
    m_ui->split->setEnabled(true);
    m_ui->sweepChart->setData(sweepChart(plan));
    m_ui->storedChart->setData(storedChart(plan));
    m_ui->turnsChart->setData(doneChart(plan));
    m_ui->rules->table().setRows(ruleRows(plan.sweep));
    showText();
}

void PlanPage::showText()
{
    const staff::Hero hero = timeline().plan.fromNow ? staff::endOf(timeline()).hero : timeline().hero;
    m_ui->answer->setAnswer(planAdvice(verdictOn(*m_plan, timeline()), *m_plan));
    m_ui->working->setLines(planWorking(*m_plan) << regenerationWorking(hero) << sourceLine());
}

} // namespace yendor::ui::staffpage
