#include "ui/staff/stafftool.h"

#include "core/staff/example.h"
#include "core/words/staff/hits.h"
#include "ui/staff/planpage.h"
#include "ui/staff/referencepage.h"
#include "ui/staff/scope.h"
#include "ui/staff/simulatorpage.h"

namespace yendor::ui {

Tool staffTool()
{
    using namespace staffpage;
    return {
        .title = Text::tr("Wizard staff"),
        .pages = {{pages::simulator, Text::tr("Simulator"), makePage<SimulatorPage>,
                   Text::tr("Try out a staff, or keep a timeline of yours. Can I charge it again?"), true},
                  {pages::plan, Text::tr("Charging"), makePage<PlanPage>,
                   Text::tr("When should I apply it, how long will charging take, and which enchantment is best?"),
                   true},
                  {pages::reference, Text::tr("Reference"), makePage<ReferencePage>,
                   Text::tr("How the wizard staff works, its summary table, and what spells cost.")}},
        .search = [](const QString& text, const GameAnalysis&) { return searchStaff(text); },
        .differences = contradictions,
        .fillExample = [](Game& game) { game.staff = exampleTimeline(); },
    };
}

} // namespace yendor::ui
