#include "ui/amulet/amulettool.h"

#include "core/amulet/example.h"
#include "core/words/amulet/hits.h"
#include "ui/amulet/climbpage.h"
#include "ui/amulet/encyclopediapage.h"
#include "ui/amulet/identifypage.h"
#include "ui/amulet/scope.h"

namespace yendor::ui {

Tool amuletTool()
{
    using namespace amuletpage;
    return {
        .title = Text::tr("Amulets"),
        .pages =
            {
                {pages::encyclopedia, Text::tr("Encyclopedia"), makePage<EncyclopediaPage>,
                 Text::tr("What does this amulet do, what is its price, and what of eating it?")},
                {pages::identify, Text::tr("Identify"), makePage<IdentifyPage>,
                 Text::tr("What is this amulet, and dare I put it on?"), true},
                {pages::climb, Text::tr("The climb"), makePage<ClimbPage>,
                 Text::tr("How long will the mysterious force keep me in Gehennom?"), true},
            },
        .search = [](const QString& text,
                     const GameAnalysis& analysis) { return searchAmulets(text, analysis.game().version); },
        .differences = amuletDifferences,
        .fillExample = [](Game& game) { game.amulets = exampleBoard(); },
    };
}

} // namespace yendor::ui
