#pragma once

#include "ui/piety/pietypage.h"

#include <memory>

namespace Ui {
class PietyPrayerPage;
}

namespace yendor::ui::pietypage {

/// Whether prayer is safe, when it will be, and what it would do.
class PrayerPage : public PietyPage
{
    Q_OBJECT

public:
    explicit PrayerPage(GameDocument& document, QWidget* parent = nullptr);
    ~PrayerPage() override;

protected:
    void refresh() override;

private:
    void recall();
    void showQuestions(const State& hero);

    std::unique_ptr<Ui::PietyPrayerPage> m_ui;
};

} // namespace yendor::ui::pietypage
