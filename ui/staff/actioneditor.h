#pragma once

#include "core/staff/entry.h"

#include <QWidget>

#include <memory>

namespace Ui {
class StaffActionEditor;
}

namespace yendor::ui::staffpage {

/// One line of fields that describes an entry, to add to the timeline or to replace a row of it.
class ActionEditor : public QWidget
{
    Q_OBJECT

public:
    explicit ActionEditor(QWidget* parent = nullptr);
    ~ActionEditor() override;

    /// Throws InputError while the fields describe no entry.
    [[nodiscard]] staff::Entry entry() const;
    /// Gets ready to add an entry that follows `state`.
    void startAfter(const staff::State& state);
    /// Fills the fields from a row that follows `state`, and offers to save or cancel rather than add.
    void beginEditing(const staff::Entry& entry, const staff::State& state);
    /// Shows why the entry was refused, beside the field at fault.
    void complain(const QString& problem);

signals:
    void entryChanged();
    void submitted();
    void cancelled();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] staff::ActionType type() const;
    [[nodiscard]] int suggestedAmount() const;
    void suggestEnergy();
    void showFields();

    std::unique_ptr<Ui::StaffActionEditor> m_ui;
    staff::State m_state;
    /// The energy field follows the turn for as long as it holds this.
    int m_suggestedEnergy = 0;
};

} // namespace yendor::ui::staffpage
