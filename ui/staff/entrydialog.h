#pragma once

#include "core/staff/entry.h"

#include <QDialog>

#include <memory>

namespace Ui {
class StaffEntryDialog;
}

namespace yendor::ui::staffpage {

/// Asks for an entry of the timeline, and says what it would do. It can be accepted only while that is a valid one.
class EntryDialog : public QDialog
{
    Q_OBJECT

public:
    /// For a new entry of this type, or for one in place of `row`.
    EntryDialog(staff::Timeline timeline, staff::ActionType type, std::optional<staff::Span> row, QWidget* parent);
    ~EntryDialog() override;

    void setEntry(const staff::Entry& entry);
    /// Throws InputError while the fields describe no entry.
    [[nodiscard]] staff::Entry entry() const;
    void accept() override;

private:
    [[nodiscard]] staff::ActionType type() const;
    [[nodiscard]] int firstTurn() const;
    [[nodiscard]] int suggestedAmount() const;
    void suggestEnergy();
    void showFields();
    /// Returns whether the entry is valid.
    bool showPreview();

    std::unique_ptr<Ui::StaffEntryDialog> m_ui;
    staff::Timeline m_timeline;
    std::optional<staff::Span> m_row;
    /// Just before the entry.
    staff::State m_state;
    /// The energy field follows the turn for as long as it holds this.
    int m_suggestedEnergy = 0;
};

} // namespace yendor::ui::staffpage
