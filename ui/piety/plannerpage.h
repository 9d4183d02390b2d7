#pragma once

#include "core/piety/plan/planverdict.h"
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
    [[nodiscard]] bool isUpToDate() const;

protected:
    void refresh() override;

private:
    struct Planned {
        Ledger ledger;
        Rules rules = Rules::Game;
        PlanVerdict verdict;
    };

    void catchUp();
    /// FIQHack's plan, or NetHack's order of corpses.
    void showPlan();
    void showOrder();
    void showSteps(const QList<Offering>& steps, bool oneAtATime);
    bool addRows(const QString& name, const QList<Row>& rows);
    void moveSteps();
    void recordFirstStep(const Messages& reply);

    std::unique_ptr<Ui::PietyPlannerPage> m_ui;
    QList<Offering> m_steps;
    /// Each step's reply decides what comes next.
    bool m_oneAtATime = false;
    std::optional<Planned> m_shown;
    QFutureWatcher<Planned> m_planning;
};

} // namespace yendor::ui::pietypage
