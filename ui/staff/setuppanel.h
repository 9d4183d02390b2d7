#pragma once

#include "core/game/status.h"
#include "core/staff/timeline.h"

#include <QWidget>

#include <functional>
#include <memory>

namespace Ui {
class StaffSetupPanel;
}

namespace yendor::ui::staffpage {

/// The staff and the hero at the start of the timeline.
class SetupPanel : public QWidget
{
    Q_OBJECT

public:
    using Change = std::function<void(staff::Timeline&)>;

    explicit SetupPanel(QWidget* parent = nullptr);
    ~SetupPanel() override;

    void setTimeline(const staff::Timeline& timeline, std::optional<piety::Role> role);
    /// Hides the fields that play no part in charging an empty staff.
    void setFromEmpty(bool fromEmpty);

signals:
    /// `what` completes "change ...". `news` is the same edit as a figure of the hero's.
    /// Also sent as setTimeline() fills the fields.
    void edited(const QString& what, const yendor::ui::staffpage::SetupPanel::Change& change,
                const yendor::Status& news);

private:
    std::unique_ptr<Ui::StaffSetupPanel> m_ui;
};

} // namespace yendor::ui::staffpage
