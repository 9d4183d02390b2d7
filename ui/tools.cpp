#include "ui/tools.h"

#include "ui/amulet/amulettool.h"
#include "ui/games/gamespage.h"
#include "ui/now/nowtool.h"
#include "ui/piety/pietytool.h"
#include "ui/staff/stafftool.h"

namespace yendor::ui {

QList<Tool> almanacTools()
{
    using enum GameVersion;
    // In a game that is blank, an example also chooses `usual`, so that the sidebar names the rules on show.
    const auto placed = [](Tool tool, const QString& name, GameVersion usual) {
        tool.icon = QString(":/icons/%1.svg").arg(name);
        tool.chapter = name;
        tool.fillExample = [usual, fill = tool.fillExample](Game& game) {
            if (!game.knownVersion() && holdsNoWork(game)) {
                game.chooseVersion(usual);
            }
            fill(game);
        };
        return tool;
    };
    const Tool amulets = placed(amuletTool(), "amulets", NetHack367);
    const Tool piety = placed(pietyTool(), "piety", FiqHack);
    return {placed(nowTool({amulets, piety}), "now", FiqHack), amulets, piety, placed(staffTool(), "staff", NetHack343),
            gamesTool()};
}

} // namespace yendor::ui
