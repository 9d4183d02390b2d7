#include "core/game/game.h"

namespace yendor {

namespace {

bool hasPiety(const piety::Hero& hero)
{
    return hero.piety != Range::exactly(0) && hero.piety != Range{};
}

} // namespace

std::optional<GameVersion> Game::knownVersion() const
{
    if (const auto only = fitting.only()) {
        return only;
    }
    // Format 1 does not say whether a version was chosen, but any but the default was.
    const bool chosen = versionChosen || (version != Game().version && fitting == GameVersions::all());
    return chosen && fitting.has(version) ? std::optional(version) : std::nullopt;
}

bool Game::coversPrayer() const
{
    if (piety.hero.playsNetHack()) {
        const bool keepsItsOwn = !piety.rows.isEmpty() && !(fitting & piety.hero.versions).isEmpty();
        const auto known = knownVersion();
        return keepsItsOwn || !((known ? GameVersions{*known} : fitting) & piety.hero.versions).isEmpty();
    }
    const GameVersion shown = knownVersion().value_or(GameVersion::FiqHack);
    return fitting.has(GameVersion::FiqHack)
           && (!piety.rows.isEmpty() || hasPiety(piety.hero) || shown == GameVersion::FiqHack
               || shown == GameVersion::NetHack322);
}

void Game::chooseVersion(GameVersion chosen)
{
    version = chosen;
    versionChosen = true;
    fitting = fitting.has(chosen) ? fitting : GameVersions::all();
    if (chosen == GameVersion::FiqHack) {
        piety.hero.unknown.remove(piety::Unknown::Variant);
    }
    fitLedger();
}

void Game::fitLedger()
{
    piety::Hero& hero = piety.hero;
    const auto known = knownVersion();
    const GameVersions possible = fitting & prayerVersions;
    GameVersions wanted = known ? GameVersions{*known} & prayerVersions : possible;
    if (possible.has(GameVersion::FiqHack) && (wanted.isEmpty() || wanted.has(GameVersion::FiqHack))) {
        wanted = {GameVersion::FiqHack};
    }
    if (wanted.isEmpty()) {
        return;
    }

    const bool ruledOut = (hero.versions & possible).isEmpty();
    const bool isEmpty = piety.rows.isEmpty() && (ruledOut || !hasPiety(hero));
    const bool onlySupposed = !hero.playsNetHack() && hero.unknown.has(piety::Unknown::Variant);
    if (hero.playsNetHack() && !known && possible.has(GameVersion::FiqHack)) {
        return; // nothing speaks against the ledger's own game
    }
    if (isEmpty || onlySupposed || (hero.playsNetHack() && ruledOut && isNetHack(usualOf(wanted)))) {
        piety.setVersions(wanted);
    } else if (const GameVersions both = hero.versions & wanted; !both.isEmpty()) {
        piety.setVersions(both);
    }
    if (hero.playsNetHack()) {
        const bool mayBeOldest = known ? known == GameVersion::NetHack322 && hero.unknown.has(piety::Unknown::Variant)
                                       : fitting.has(GameVersion::NetHack322);
        hero.unknown.set(piety::Unknown::Variant, mayBeOldest);
    }
}

bool holdsNoWork(const Game& game)
{
    Game blank = emptyGameAfter(game);
    blank.fitting = game.fitting;
    blank.example = game.example;
    blank.bookmark = game.bookmark;
    blank.earlierBookmarks = game.earlierBookmarks;
    Game fitted = blank;
    fitted.fitLedger();
    return game == blank || game == fitted;
}

Game emptyGameAfter(const Game& game)
{
    return {.version = game.version, .rules = game.rules, .versionChosen = game.versionChosen};
}

} // namespace yendor
