#include "core/game/game.h"

namespace yendor {

using amulet::Version;
using piety::Edition;
using piety::Editions;

namespace {

Editions editionsAmong(EnumSet<Version> versions)
{
    Editions editions;
    editions.set(Edition::NetHack343, versions.has(Version::NetHack343));
    editions.set(Edition::NetHack367, versions.has(Version::NetHack367));
    editions.set(Edition::NetHack500, versions.has(Version::NetHack500));
    editions.set(Edition::FiqHack, versions.has(Version::FiqHack));
    return editions;
}

bool hasPiety(const piety::Hero& hero)
{
    return hero.piety != Range::exactly(0) && hero.piety != Range{};
}

} // namespace

std::optional<Version> Game::knownVersion() const
{
    if (const auto only = fitting.only()) {
        return only;
    }
    // Format 1 does not say whether a version was chosen, but any but the default was.
    const bool chosen = versionChosen || (version != Game().version && fitting == EnumSet<Version>::all());
    return chosen && fitting.has(version) ? std::optional(version) : std::nullopt;
}

bool Game::coversPrayer() const
{
    if (piety.hero.playsNetHack()) {
        const bool keepsItsOwn = !piety.rows.isEmpty() && !(editionsAmong(fitting) & piety.hero.editions).isEmpty();
        const auto known = knownVersion();
        return keepsItsOwn
               || !(editionsAmong(known ? EnumSet<Version>{*known} : fitting) & piety.hero.editions).isEmpty();
    }
    const Version shown = knownVersion().value_or(Version::FiqHack);
    return fitting.has(Version::FiqHack)
           && (!piety.rows.isEmpty() || hasPiety(piety.hero) || shown == Version::FiqHack
               || shown == Version::NetHack322);
}

void Game::chooseVersion(Version chosen)
{
    version = chosen;
    versionChosen = true;
    fitting = fitting.has(chosen) ? fitting : EnumSet<Version>::all();
    if (chosen == Version::FiqHack) {
        piety.hero.unknown.remove(piety::Unknown::Variant);
    }
    fitLedger();
}

void Game::fitLedger()
{
    piety::Hero& hero = piety.hero;
    const auto known = knownVersion();
    const Editions possible = editionsAmong(fitting);
    Editions wanted = known ? editionsAmong({*known}) : possible;
    if (possible.has(Edition::FiqHack) && (wanted.isEmpty() || wanted.has(Edition::FiqHack))) {
        wanted = {Edition::FiqHack};
    }
    if (wanted.isEmpty()) {
        return;
    }

    const bool ruledOut = (hero.editions & possible).isEmpty();
    const bool isEmpty = piety.rows.isEmpty() && (ruledOut || !hasPiety(hero));
    const bool onlySupposed = !hero.playsNetHack() && hero.unknown.has(piety::Unknown::Variant);
    if (hero.playsNetHack() && !known && possible.has(Edition::FiqHack)) {
        return; // nothing speaks against the ledger's own game
    }
    if (isEmpty || onlySupposed || (hero.playsNetHack() && ruledOut && isNetHack(usualOf(wanted)))) {
        piety.setEditions(wanted);
    } else if (const Editions both = hero.editions & wanted; !both.isEmpty()) {
        piety.setEditions(both);
    }
    if (hero.playsNetHack()) {
        const bool mayBeOldest = known ? known == Version::NetHack322 && hero.unknown.has(piety::Unknown::Variant)
                                       : fitting.has(Version::NetHack322);
        hero.unknown.set(piety::Unknown::Variant, mayBeOldest);
    }
}

} // namespace yendor
