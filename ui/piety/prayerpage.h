#pragma once

#include "core/piety/outlook.h"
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
    /// What the answer rests on that the player should check.
    void addCaveats(Advice& advice, const State& byLedger) const;
    void showConditions(const Knowledge& now, const PrayerOutlook& outlook);
    void showTroubles(const Knowledge& now);
    void showOutcome(const Knowledge& now, const PrayerOutlook& outlook);
    void showLowHitPoints();

    std::unique_ptr<Ui::PietyPrayerPage> m_ui;
};

} // namespace yendor::ui::pietypage
