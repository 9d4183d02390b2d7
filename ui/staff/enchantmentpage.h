#pragma once

#include "core/staff/chargeplan.h"
#include "ui/staff/staffpage.h"

#include <memory>

namespace Ui {
class StaffEnchantmentPage;
}

namespace yendor::ui::staffpage {

template <typename Result>
class BackgroundJob;

/// Enchantments from -7 to +7 side by side, for the hero as they are now. It is a part of the Charging page, and as a
/// Page of its own it works only while unfolded.
class EnchantmentPage : public StaffPage
{
    Q_OBJECT

public:
    explicit EnchantmentPage(GameDocument& document, QWidget* parent = nullptr);
    ~EnchantmentPage() override;

protected:
    void refresh() override;

private:
    void showComparison(const staff::Comparison& comparison);
    void showWorking();

    std::unique_ptr<Ui::StaffEnchantmentPage> m_ui;
    std::unique_ptr<BackgroundJob<staff::Comparison>> m_job;
    std::optional<staff::ChargeProblem> m_asked;
    /// The latest answer, which may be to an earlier question.
    staff::Comparison m_comparison;
};

} // namespace yendor::ui::staffpage
