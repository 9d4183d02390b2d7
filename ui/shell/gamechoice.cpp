#include "ui/shell/gamechoice.h"

namespace yendor::ui {

QStringList gameTitles()
{
    QStringList titles;
    for (const amulet::Version version : valuesOf<amulet::Version>()) {
        titles << (version == amulet::Version::FiqHack ? GameDocument::tr("FIQHack")
                                                       : GameDocument::tr("NetHack %1").arg(keyOf(version)));
    }
    return titles;
}

void chooseGame(GameDocument& document, int index)
{
    document.edit(
        GameDocument::tr("switch to %1").arg(gameTitles().at(index)),
        [=](Game& game) { game.chooseVersion(static_cast<amulet::Version>(index)); }, "version");
}

void chooseRules(GameDocument& document, Rules rules)
{
    document.edit(
        rules == Rules::Game ? GameDocument::tr("switch to the game's rules")
                             : GameDocument::tr("switch to the spoilers' rules"),
        [=](Game& game) { game.rules = rules; }, "rules");
}

} // namespace yendor::ui
