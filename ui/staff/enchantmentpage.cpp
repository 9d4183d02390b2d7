#include "ui/staff/enchantmentpage.h"
#include "ui_enchantmentpage.h"

#include "core/words/staff/comparisonadvice.h"
#include "ui/staff/backgroundjob.h"
#include "ui/staff/comparisonfigures.h"

namespace yendor::ui::staffpage {

EnchantmentPage::EnchantmentPage(GameDocument& document, QWidget* parent)
    : StaffPage(document, parent), m_ui(std::make_unique<Ui::StaffEnchantmentPage>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->goal);
    followEdits(m_ui->setup);
    m_ui->setup->setFromEmpty(true);
    m_ui->goalLabel->setBuddy(m_ui->goal);
    m_ui->table->table().setColumns(comparisonColumns());

    const auto showBusy = [this] {
        m_ui->answer->setAnswer(Tone::Neutral, tr("Comparing the enchantments…"));
        m_ui->tableTab->setEnabled(false);
        m_ui->turnsTab->setEnabled(false);
    };
    showBusy();
    m_job = std::make_unique<BackgroundJob<staff::Comparison>>(m_ui->progress, showBusy,
                                                               std::bind_front(&EnchantmentPage::showComparison, this));

    connect(m_ui->goal, &QSpinBox::valueChanged, this, &EnchantmentPage::setGoal);
    connect(m_ui->table, &TableView::currentRowChanged, this, &EnchantmentPage::showWorking);
}

EnchantmentPage::~EnchantmentPage() = default;

void EnchantmentPage::refresh()
{
    m_ui->setup->setTimeline(timeline(), game().status.role);
    m_ui->goal->setValue(timeline().plan.goal);
    m_ui->legend->setText(comparisonLegend(timeline().reading));

    staff::Timeline fromEmpty = timeline();
    fromEmpty.plan.fromNow = false;
    if (const staff::ChargeProblem problem = staff::chargeProblemOf(fromEmpty); problem != m_asked) {
        m_asked = problem;
        m_ui->absorptionChart->setData(absorptionChart(problem));
        m_job->start(std::bind_front(staff::compareEnchantments, problem));
    }
    showWorking();
}

void EnchantmentPage::showComparison(const staff::Comparison& comparison)
{
    m_comparison = comparison;
    m_ui->tableTab->setEnabled(true);
    m_ui->turnsTab->setEnabled(true);
    m_ui->answer->setAnswer(comparisonAdvice(verdictOn(comparison), comparison));
    m_ui->table->table().setRows(comparisonRows(comparison));
    m_ui->turnsChart->setData(chargingTimeChart(comparison));
    showWorking();
}

void EnchantmentPage::showWorking()
{
    if (m_comparison.rows.isEmpty()) {
        return;
    }
    const int own = std::clamp(timeline().start.enchantment, -staff::usualEnchantment, staff::usualEnchantment);
    const int row = m_ui->table->currentRow() >= 0 ? m_ui->table->currentRow() : own + staff::usualEnchantment;
    m_ui->working->setLines(comparisonWorking(m_comparison, row)
                            << regenerationWorking(timeline().hero) << sourceLine());
}

} // namespace yendor::ui::staffpage
