#include "ui/piety/pietytool.h"

#include "core/piety/ledger/fiqhackexample.h"
#include "core/piety/ledger/nethackexample.h"
#include "core/words/piety/hits.h"
#include "ui/piety/ledgerpage.h"
#include "ui/piety/plannerpage.h"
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
                {pages::planner, Text::tr("Planner"), makePage<PlannerPage>,
                 Text::tr("Can I pray, and what do I offer for my next gift or a crowning?"), true},
                {pages::ledger, Text::tr("Ledger"), makePage<LedgerPage>,
                 Text::tr("The record of my offerings, prayers and gifts")},
                {pages::tables, Text::tr("Tables"), makePage<TablesPage>,
                 Text::tr("Enlightenment messages, gift thresholds, what each offering and message means, and what to "
                          "give a priest")},
            },
        .search = searchPiety,
        .differences = pietyDifferences,
        .fillExample =
            [](Game& game) {
                const Hero before = game.piety.hero;
                game.piety = before.traits().hasPiety ? fiqhack::exampleLedger() : nethack::exampleLedger();
                game.piety.setVersions(before.versions);
            },
        .titleIn =
            [](const Game& game) { return game.piety.hero.traits().hasPiety ? Text::tr("Piety") : Text::tr("Altar"); },
    };
}

} // namespace yendor::ui
