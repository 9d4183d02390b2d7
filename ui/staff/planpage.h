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

/// When to apply, how long it will take to store a given amount, and which enchantment suits the hero.
class PlanPage : public StaffPage
{
    Q_OBJECT

public:
    explicit PlanPage(GameDocument& document, QWidget* parent = nullptr);
    ~PlanPage() override;

protected:
    void refresh() override;

private:
    using Question = std::pair<staff::ChargeProblem, std::optional<int>>;

    [[nodiscard]] staff::Timeline planned() const;
    void send();
    void setRule(int applyAt);
    void showPlan(const staff::ChargePlan& plan);
    void showComparison(const staff::Comparison& comparison);
    void showText();

    std::unique_ptr<Ui::StaffPlanPage> m_ui;
    std::unique_ptr<BackgroundJob<staff::ChargePlan>> m_job;
    std::optional<Question> m_asked;
    /// The answer to m_asked, once it has come.
    std::optional<staff::ChargePlan> m_plan;
    std::unique_ptr<BackgroundJob<staff::Comparison>> m_comparing;
    std::optional<staff::ChargeProblem> m_compared;
    /// The latest answer, which may be to an earlier question.
    staff::Comparison m_comparison;
};

} // namespace yendor::ui::staffpage
