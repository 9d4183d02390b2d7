#pragma once

#include "core/staff/replay.h"

#include <QWidget>

#include <memory>

namespace Ui {
class StaffActionEditor;
}

namespace yendor::ui::staffpage {

/// One line of fields that describes an action, to add to the timeline or to replace a row of it.
class ActionEditor : public QWidget
{
    Q_OBJECT

public:
    explicit ActionEditor(QWidget* parent = nullptr);
    ~ActionEditor() override;

    /// Nothing while the fields describe no action; problem() then says why.
    [[nodiscard]] std::optional<staff::Action> action() const;
    [[nodiscard]] QString problem() const;
    /// Fills the fields from a row, and offers to save or cancel rather than add.
    void beginEditing(const staff::Action& action);
    void endEditing();
    /// The state that the action starts from, which suggests its amount.
    void setState(const staff::State& state) { m_state = state; }

signals:
    void actionChanged();
    void submitted(const yendor::staff::Action& action);
    void cancelled();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] staff::ActionType type() const;
    [[nodiscard]] bool waitsUntilTurn() const;
    [[nodiscard]] int suggestedAmount() const;
    void showFields();
    void submit();

    std::unique_ptr<Ui::StaffActionEditor> m_ui;
    staff::State m_state;
};

} // namespace yendor::ui::staffpage
