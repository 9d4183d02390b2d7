#include "ui/shell/gamechoice.h"

#include "core/common/versionname.h"

namespace yendor::ui {

QStringList gameTitles()
{
    QStringList titles;
    for (const GameVersion version : valuesOf<GameVersion>()) {
        titles << versionName(version);
    }
    return titles;
}

void chooseGame(GameDocument& document, int index)
{
    document.edit(
        GameDocument::tr("switch to %1").arg(gameTitles().at(index)),
        [=](Game& game) { game.chooseVersion(static_cast<GameVersion>(index)); }, "version");
}

void chooseRules(GameDocument& document, Rules rules)
{
    document.edit(
        rules == Rules::Game ? GameDocument::tr("switch to the game's rules")
                             : GameDocument::tr("switch to the spoilers' rules"),
        [=](Game& game) { game.rules = rules; }, "rules");
}

} // namespace yendor::ui
