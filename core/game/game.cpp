#include "core/game/game.h"

namespace yendor {
namespace {

/// Text has been read by FIQHack's rules for want of any proof, and nothing was typed by them.
bool onlySupposesFiqHack(const Game& game)
{
    const piety::Ledger& ledger = game.piety;
    return !ledger.hero.playsNetHack() && !game.reader.isBlank() && game.version.known() != GameVersion::FiqHack
           && !ledger.hasTypedGame();
}

} // namespace

bool Game::coversPrayer() const
{
    const GameVersions own = piety.hero.versions;
    const GameVersions wanted = version.candidates();
    const bool showsFiqHack = own.has(GameVersion::FiqHack) && wanted == GameVersions{GameVersion::NetHack322};
    return !(own & version.fitting()).isEmpty() && (!(own & wanted).isEmpty() || showsFiqHack || piety.hasOwnGame());
}

bool Game::mayBeOtherGame() const
{
    if (!piety.hero.playsNetHack()) {
        return onlySupposesFiqHack(*this);
    }
    const auto known = version.known();
    return !version.fitting().has(GameVersion::FiqHack) && version.candidates().has(GameVersion::NetHack322)
           && !(known && piety.hasTypedGame());
}

void Game::chooseVersion(GameVersion chosen)
{
    version.choose(chosen);
    fitLedger();
}

void Game::fitLedger()
{
    const piety::Hero& hero = piety.hero;
    const GameVersions possible = version.fitting() & prayerVersions;
    GameVersions wanted = version.candidates() & prayerVersions;
    if (possible.has(GameVersion::FiqHack) && (wanted.isEmpty() || wanted.has(GameVersion::FiqHack))) {
        wanted = {GameVersion::FiqHack};
    }
    const bool keepsNetHack = hero.playsNetHack() && !version.known() && possible.has(GameVersion::FiqHack);
    if (wanted.isEmpty() || wanted == hero.versions || keepsNetHack) {
        return;
    }
    const bool ruledOut = (hero.versions & possible).isEmpty();
    const bool sameFamily = hero.playsNetHack() == isNetHack(usualOf(wanted));
    if (!piety.hasOwnGame() || onlySupposesFiqHack(*this) || (ruledOut && (sameFamily || piety.rows.isEmpty()))) {
        piety.setVersions(wanted);
    } else if (const GameVersions both = hero.versions & wanted; !both.isEmpty()) {
        piety.setVersions(both);
    }
}

bool holdsNoWork(const Game& game)
{
    Game blank = emptyGameAfter(game);
    blank.version = game.version;
    blank.example = game.example;
    blank.bookmark = game.bookmark;
    blank.earlierBookmarks = game.earlierBookmarks;
    Game fitted = blank;
    fitted.fitLedger();
    return game == blank || game == fitted;
}

Game emptyGameAfter(const Game& game)
{
    return {.version = game.version.forNextGame(), .rules = game.rules};
}

} // namespace yendor
