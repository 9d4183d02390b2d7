#pragma once

#include "core/staff/history.h"
#include "ui/staff/staffpage.h"

#include <memory>

namespace Ui {
class StaffSimulatorPage;
}

namespace yendor::ui::staffpage {

/// Tries out a staff, or keeps count of a real one: what is safe now, above the run that led there.
class SimulatorPage : public StaffPage
{
    Q_OBJECT

public:
    explicit SimulatorPage(GameDocument& document, QWidget* parent = nullptr);
    ~SimulatorPage() override;

protected:
    void refresh() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void carryOut(const staff::Action& action);
    /// Opens the dialog for a new entry of this type, or for the one on a row.
    void askForEntry(staff::ActionType type, std::optional<int> row);
    void editLine(int line);
    void removeSelected();
    void showWorking();

    std::unique_ptr<Ui::StaffSimulatorPage> m_ui;
    std::shared_ptr<const staff::History> m_history;
};

} // namespace yendor::ui::staffpage
