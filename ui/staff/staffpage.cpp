#include "ui/staff/staffpage.h"

#include "core/game/tell.h"
#include "ui/staff/setuppanel.h"

namespace yendor::ui::staffpage {

bool StaffPage::editTimeline(const QString& name, const std::function<void(staff::Timeline&)>& change,
                             const QString& mergeKey)
{
    return edit(name, [&](Game& game) { change(game.staff); }, mergeKey);
}

void StaffPage::followEdits(const SetupPanel* panel)
{
    connect(panel, &SetupPanel::edited, this,
            [this](const QString& what, const SetupPanel::Change& change, const Status& news) {
                const auto changeAndTell = [&](Game& game) {
                    change(game.staff);
                    // The start is the present until something happens, and a role never changes.
                    if (news != Status() && (game.staff.actions.isEmpty() || news.role)) {
                        tell(game, news);
                    }
                };
                edit(tr("change %1").arg(what), changeAndTell, QStringLiteral("staff.") + what);
            });
}

void StaffPage::setGoal(int goal)
{
    editTimeline(
        tr("change the charging goal"), [=](staff::Timeline& timeline) { timeline.plan.goal = goal; }, "staff.goal");
}

} // namespace yendor::ui::staffpage
