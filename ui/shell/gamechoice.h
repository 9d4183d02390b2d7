#pragma once

#include "ui/shell/gamedocument.h"

namespace yendor::ui {

/// "NetHack 3.6.7", "FIQHack": one for each GameVersion, in order.
[[nodiscard]] QStringList gameTitles();
/// Switches to the game at that place in gameTitles(), as an undo step.
void chooseGame(GameDocument& document, int index);
void chooseRules(GameDocument& document, Rules rules);

} // namespace yendor::ui
