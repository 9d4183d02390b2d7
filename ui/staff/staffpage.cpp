#include "ui/staff/staffpage.h"

#include "ui/staff/setuppanel.h"

namespace yendor::ui::staffpage {

bool StaffPage::editTimeline(const QString& name, const std::function<void(staff::Timeline&)>& change,
                             const QString& mergeKey)
{
    return edit(name, [&](Game& game) { change(game.staff); }, mergeKey);
}

void StaffPage::followEdits(const SetupPanel* panel)
{
    connect(panel, &SetupPanel::edited, this, [this](const QString& field, const SetupPanel::Change& change) {
        editTimeline(tr("change the staff or its hero"), change, QStringLiteral("staff.") + field);
    });
}

} // namespace yendor::ui::staffpage
