#pragma once

#include "core/words/piety/goalanswer.h"
#include "ui/piety/pietypage.h"

#include <QFutureWatcher>

#include <memory>

namespace Ui {
class PietyPlannerPage;
}

namespace yendor::ui::pietypage {

class AnswerCard;

/// Prayer, the next gift and crowning side by side, with the steps to the one that is chosen. The plans for a large
/// pack are made off the interface thread, one set at a time.
class PlannerPage : public PietyPage
{
    Q_OBJECT

public:
    explicit PlannerPage(GameDocument& document, QWidget* parent = nullptr);
    ~PlannerPage() override;

    /// As made by plannerLink().
    void open(const QString& argument) override;

    /// All that it wants: nothing here scrolls by itself.
    [[nodiscard]] int heightForWidth(int width) const override;

    /// Whether what is on show is for the game as it now is.
    [[nodiscard]] bool isUpToDate() const;

protected:
    void refresh() override;

private:
    struct Answers {
        Ledger ledger;
        Rules rules = Rules::Game;
        QMap<Goal, GoalAnswer> byGoal{};
    };

    [[nodiscard]] AnswerCard* cardOf(Goal goal) const;
    void chooseGoal(Goal goal);
    void plan();
    void showAnswers();
    void showPrayer();
    void showSide(const GoalAnswer& chosen);
    void showReplies();
    void recordSteps(qsizetype count);
    /// The last row is an offering of this turn, entered here, whose reply has not been given.
    [[nodiscard]] bool awaitsReply() const;

    std::unique_ptr<Ui::PietyPlannerPage> m_ui;
    std::optional<Answers> m_answers;
    QFutureWatcher<Answers> m_planning;
};

} // namespace yendor::ui::pietypage
