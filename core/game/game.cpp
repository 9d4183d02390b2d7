#include "core/game/game.h"

namespace yendor {

using amulet::Version;

std::optional<Version> Game::knownVersion() const
{
    const QList<Version> possible = fitting.values();
    if (possible.size() == 1) {
        return possible.first();
    }
    // Format 1 does not say whether a version was chosen, but any but the default was.
    const bool chosen = versionChosen || (version != Game().version && fitting == EnumSet<Version>::all());
    return chosen && fitting.has(version) ? std::optional(version) : std::nullopt;
}

bool Game::coversPrayer() const
{
    const Version shown = knownVersion().value_or(Version::FiqHack);
    return fitting.has(Version::FiqHack)
           && (!piety.rows.isEmpty() || shown == Version::FiqHack || shown == Version::NetHack322);
}

void Game::chooseVersion(Version chosen)
{
    version = chosen;
    versionChosen = true;
    fitting = fitting.has(chosen) ? fitting : EnumSet<Version>::all();
    if (chosen == Version::FiqHack) {
        piety.hero.unknown.remove(piety::Unknown::Variant);
    }
}

} // namespace yendor
