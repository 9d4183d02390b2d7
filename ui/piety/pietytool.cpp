#include "ui/piety/pietytool.h"

#include "core/piety/ledger/fiqhackexample.h"
#include "core/piety/ledger/nethackexample.h"
#include "core/words/piety/hits.h"
#include "ui/piety/ledgerpage.h"
#include "ui/piety/plannerpage.h"
#include "ui/piety/prayerpage.h"
#include "ui/piety/scope.h"
#include "ui/piety/tablespage.h"

namespace yendor::ui {

Tool pietyTool()
{
    using namespace pietypage;
    return {
        .title = Text::tr("Piety"),
        .pages =
            {
                {pages::ledger, Text::tr("Ledger"), makePage<LedgerPage>, Text::tr("Where do I stand with my god?")},
                {pages::plan, Text::tr("Plan"), makePage<PlannerPage>,
                 Text::tr("What do I offer to get my next gift?")},
                {pages::prayer, Text::tr("Prayer"), makePage<PrayerPage>, Text::tr("Can I pray, and would it help?")},
                {pages::tables, Text::tr("Tables"), makePage<TablesPage>,
                 Text::tr("Enlightenment messages, gift thresholds, and what each offering and message means")},
            },
        .search = searchPiety,
        .differences = pietyDifferences,
        .fillExample =
            [](Game& game) {
                const Hero before = game.piety.hero;
                game.piety = before.playsNetHack() ? nethack::exampleLedger() : fiqhack::exampleLedger();
                game.piety.setVersions(before.versions);
            },
        .titleIn =
            [](const Game& game) { return game.piety.hero.playsNetHack() ? Text::tr("Altar") : Text::tr("Piety"); },
    };
}

} // namespace yendor::ui
