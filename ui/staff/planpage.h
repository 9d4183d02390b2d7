#pragma once

#include "core/staff/chargeplan.h"
#include "ui/staff/staffpage.h"

#include <memory>

namespace Ui {
class StaffPlanPage;
}

namespace yendor::ui::staffpage {

template <typename Result>
class BackgroundJob;

/// When to apply, and how long it will take to store a given amount.
class PlanPage : public StaffPage
{
    Q_OBJECT

public:
    explicit PlanPage(GameDocument& document, QWidget* parent = nullptr);
    ~PlanPage() override;

    /// "enchantment" unfolds the comparison.
    void open(const QString& argument) override;

protected:
    void refresh() override;

private:
    using Question = std::pair<staff::ChargeProblem, std::optional<int>>;

    [[nodiscard]] staff::Timeline planned() const;
    void send();
    void setRule(int applyAt);
    void showPlan(const staff::ChargePlan& plan);
    void showText();

    std::unique_ptr<Ui::StaffPlanPage> m_ui;
    std::unique_ptr<BackgroundJob<staff::ChargePlan>> m_job;
    std::optional<Question> m_asked;
    /// The answer to m_asked, once it has come.
    std::optional<staff::ChargePlan> m_plan;
};

} // namespace yendor::ui::staffpage
