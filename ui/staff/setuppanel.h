#pragma once

#include "core/staff/replay.h"

#include <QWidget>

#include <functional>
#include <memory>

namespace Ui {
class StaffSetupPanel;
}

namespace yendor::ui::staffpage {

/// A page's title, and the staff and the hero that its answers are for. An edit holds for the whole run.
class SetupPanel : public QWidget
{
    Q_OBJECT

public:
    using Change = std::function<void(staff::Timeline&)>;

    explicit SetupPanel(QWidget* parent = nullptr);
    ~SetupPanel() override;

    /// `now` is the state at the timeline's end.
    void display(const staff::Timeline& timeline, const staff::State& now);

signals:
    /// `field` is the name of what was edited. Also sent as display() fills the fields.
    void edited(const QString& field, const yendor::ui::staffpage::SetupPanel::Change& change);

private:
    std::unique_ptr<Ui::StaffSetupPanel> m_ui;
};

} // namespace yendor::ui::staffpage
