#pragma once

#include "core/piety/plan.h"
#include "ui/piety/pietypage.h"

#include <QFutureWatcher>

#include <memory>

namespace Ui {
class PietyPlannerPage;
}

namespace yendor::ui::pietypage {

/// What to offer, and in what order. Plans are made off the interface thread, one at a time.
class PlannerPage : public PietyPage
{
    Q_OBJECT

public:
    explicit PlannerPage(GameDocument& document, QWidget* parent = nullptr);
    ~PlannerPage() override;

    /// Whether what is on show is the plan for the game as it now is.
    [[nodiscard]] bool isUpToDate() const { return m_shown && m_shown->request == m_wanted; }

protected:
    void refresh() override;

private:
    struct Planned {
        PlanRequest request;
        Plan plan;
        /// Under the rules that are not in use.
        Plan other;
    };

    void catchUp();
    void showPlan();
    [[nodiscard]] Row rowFor(const PlanStep& step) const;
    /// A mnemonic clicks its button a moment later, so a slot cannot count on the plan that the button was shown for.
    [[nodiscard]] bool hasSteps() const;
    void moveSteps();
    void recordFirstStep();

    std::unique_ptr<Ui::PietyPlannerPage> m_ui;
    PlanRequest m_wanted;
    std::optional<Planned> m_shown;
    QFutureWatcher<Planned> m_planning;
};

} // namespace yendor::ui::pietypage
