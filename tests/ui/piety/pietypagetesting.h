#pragma once

#include "tests/core/piety/pietytesting.h"
#include "tests/support/pagetesting.h"

#include <QPushButton>

namespace yendor::test {

/// Clicks the button for one of the game's replies.
inline void reply(const QWidget& page, const QString& text)
{
    for (QPushButton* button : child(page, "reply")->findChildren<QPushButton*>()) {
        if (button->isVisible() && button->toolTip().contains(text)) {
            click(button);
            return;
        }
    }
    QFAIL(qPrintable("No button for " + text));
}

[[nodiscard]] inline Game netHackGame()
{
    Game game{.piety = {.hero = piety::devoutHero(), .now = 8000}};
    game.chooseVersion(GameVersion::NetHack367);
    return game;
}

} // namespace yendor::test
