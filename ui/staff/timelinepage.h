#pragma once

#include "core/staff/history.h"
#include "ui/staff/staffpage.h"

#include <memory>

namespace Ui {
class StaffTimelinePage;
}

namespace yendor::ui::staffpage {

/// What the staff holds and what is safe right now, above the actions that led there.
class TimelinePage : public StaffPage
{
    Q_OBJECT

public:
    explicit TimelinePage(GameDocument& document, QWidget* parent = nullptr);
    ~TimelinePage() override;

protected:
    void refresh() override;

private:
    void showChart();
    void showPreview();
    void showWorking();
    void submit();
    void beginEditing(int row);
    void endEditing();
    void removeRows(const QList<int>& rows);
    [[nodiscard]] int countedCost() const;

    std::unique_ptr<Ui::StaffTimelinePage> m_ui;
    std::shared_ptr<const staff::History> m_history;
    /// The row that the editor will replace, if it is not adding one.
    std::optional<staff::Span> m_editedRow;
};

} // namespace yendor::ui::staffpage
