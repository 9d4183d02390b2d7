#include "ui/staff/stafftool.h"

#include "core/staff/example.h"
#include "core/words/staff/hits.h"
#include "ui/staff/planpage.h"
#include "ui/staff/referencepage.h"
#include "ui/staff/scope.h"
#include "ui/staff/timelinepage.h"

namespace yendor::ui {

Tool staffTool()
{
    using namespace staffpage;
    return {
        .title = Text::tr("Staff"),
        .pages = {{pages::timeline, Text::tr("Timeline"), makePage<TimelinePage>,
                   Text::tr("Can I charge the staff again? What it holds, and what each action does.")},
                  {pages::plan, Text::tr("Charging"), makePage<PlanPage>,
                   Text::tr("At what energy should I apply the staff, and how long will charging take?")},
                  {pages::reference, Text::tr("Reference"), makePage<ReferencePage>,
                   Text::tr("How the wizard staff works, its summary table, and what spells cost.")}},
        .search = [](const QString& text, const GameAnalysis&) { return searchStaff(text); },
        .differences = contradictions,
        .fillExample = [](Game& game) { game.staff = exampleTimeline(); },
    };
}

} // namespace yendor::ui
