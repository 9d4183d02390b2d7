#pragma once

#include "core/game/game.h"
#include "core/staff/replay.h"

#include <QWidget>

#include <functional>
#include <memory>

namespace Ui {
class StaffSetupPanel;
}

namespace yendor::ui::staffpage {

/// A page's title and the hero in a line. Edit opens the staff as it was at the start, and the hero as they are now.
class SetupPanel : public QWidget
{
    Q_OBJECT

public:
    using Change = std::function<void(Game&)>;

    explicit SetupPanel(QWidget* parent = nullptr);
    ~SetupPanel() override;

    void showGame(const Game& game, const staff::State& now);

signals:
    /// `what` completes "change ...". Also sent as showGame() fills the fields.
    void edited(const QString& what, const yendor::ui::staffpage::SetupPanel::Change& change);

private:
    std::unique_ptr<Ui::StaffSetupPanel> m_ui;
};

} // namespace yendor::ui::staffpage
