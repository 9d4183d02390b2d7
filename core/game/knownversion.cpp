#include "core/game/knownversion.h"

namespace yendor {

std::optional<GameVersion> KnownVersion::known() const
{
    if (const auto only = m_fitting.only()) {
        return only;
    }
    // Format 1 does not say whether a version was chosen, but any but the default was.
    const bool chosen = m_chosen || (m_shown != KnownVersion().m_shown && m_fitting == GameVersions::all());
    return chosen && m_fitting.has(m_shown) ? std::optional(m_shown) : std::nullopt;
}

GameVersions KnownVersion::candidates() const
{
    const auto version = known();
    return version ? GameVersions{*version} : m_fitting;
}

void KnownVersion::choose(GameVersion version)
{
    *this = {version, true, m_fitting.has(version) ? m_fitting : GameVersions::all()};
}

void KnownVersion::narrow(GameVersions proven, GameVersions suggested)
{
    m_fitting = (m_fitting & proven).isEmpty() ? proven : m_fitting & proven;
    const GameVersions likely = (m_fitting & suggested).isEmpty() ? m_fitting : m_fitting & suggested;
    if (!likely.has(m_shown)) {
        m_shown = likely.has(GameVersion::NetHack367) ? GameVersion::NetHack367 : likely.values().first();
        m_chosen = false;
    }
    m_chosen = m_chosen || (likely != m_fitting && likely.only());
}

} // namespace yendor
