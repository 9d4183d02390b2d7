#pragma once

#include "ui/piety/pietypage.h"

#include <memory>

namespace Ui {
class PietyStandingPage;
}

namespace yendor::ui::pietypage {

/// The ladder of piety messages with the hero's place on it, and the thresholds ahead.
class StandingPage : public PietyPage
{
    Q_OBJECT

public:
    explicit StandingPage(GameDocument& document, QWidget* parent = nullptr);
    ~StandingPage() override;

protected:
    void refresh() override;

private:
    void showLadder(const State& hero);
    void showThresholds(const State& hero);

    std::unique_ptr<Ui::PietyStandingPage> m_ui;
};

} // namespace yendor::ui::pietypage
