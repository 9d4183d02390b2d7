#include "ui/staff/enchantmentpage.h"
#include "ui_enchantmentpage.h"

#include "core/staff/entry.h"
#include "core/words/staff/comparisonadvice.h"
#include "ui/staff/backgroundjob.h"
#include "ui/staff/comparisonfigures.h"
#include "ui/staff/scope.h"

namespace yendor::ui::staffpage {

EnchantmentPage::EnchantmentPage(GameDocument& document, QWidget* parent)
    : StaffPage(document, parent), m_ui(std::make_unique<Ui::StaffEnchantmentPage>())
{
    m_ui->setupUi(this);
    m_ui->best->setCompact(true);
    m_ui->table->table().setColumns(comparisonColumns());

    const auto showBusy = [this] {
        m_ui->best->setAnswer(Tone::Neutral, tr("Comparing the enchantments…"));
        m_ui->tableCard->setEnabled(false);
    };
    showBusy();
    m_job = std::make_unique<BackgroundJob<Comparison>>(m_ui->comparing, showBusy,
                                                        std::bind_front(&EnchantmentPage::showComparison, this));

    connect(m_ui->table, &TableView::currentRowChanged, this, &EnchantmentPage::showWorking);
}

EnchantmentPage::~EnchantmentPage() = default;

void EnchantmentPage::refresh()
{
    m_ui->legend->setText(comparisonLegend(timeline().reading));

    if (const ChargeProblem problem = chargeProblemOf(toPlanFrom(timeline(), true)); problem != m_asked) {
        m_asked = problem;
        m_job->start(std::bind_front(compareEnchantments, problem));
    }
    showWorking();
}

void EnchantmentPage::showComparison(const Comparison& comparison)
{
    m_comparison = comparison;
    m_ui->tableCard->setEnabled(true);
    m_ui->best->setAnswer(comparisonAdvice(verdictOn(comparison), comparison));
    m_ui->table->table().setRows(comparisonRows(comparison));
    showWorking();
}

void EnchantmentPage::showWorking()
{
    if (m_comparison.rows.isEmpty()) {
        return;
    }
    const int own = std::clamp(m_comparison.problem.staff.enchantment, -usualEnchantment, usualEnchantment);
    const int row = m_ui->table->currentRow() >= 0 ? m_ui->table->currentRow() : own + usualEnchantment;
    m_ui->rowWorking->setLines(comparisonWorking(m_comparison, row)
                               << regenerationWorking(endOf(timeline()).hero) << sourceLine());
}

} // namespace yendor::ui::staffpage
