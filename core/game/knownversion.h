#pragma once

#include "core/common/gameversion.h"

namespace yendor {

/// Which game is being played, as far as the text proves it and the player has chosen. It converts to the version that
/// the pages go by.
class KnownVersion
{
public:
    /// A version that is not `chosen` is only the one to show, such as the last game's.
    constexpr KnownVersion(GameVersion shown = GameVersion::NetHack322, bool chosen = false, // NOLINT(*-explicit-*)
                           GameVersions fitting = GameVersions::all())
        : m_shown(shown), m_chosen(chosen), m_fitting(fitting)
    {
    }

    [[nodiscard]] constexpr GameVersion shown() const { return m_shown; }
    constexpr operator GameVersion() const { return m_shown; } // NOLINT(*-explicit-*)
    [[nodiscard]] constexpr bool isChosen() const { return m_chosen; }
    /// The games that the text so far can have come from.
    [[nodiscard]] constexpr GameVersions fitting() const { return m_fitting; }
    /// As the text proves, or else as the player chose.
    [[nodiscard]] std::optional<GameVersion> known() const;
    /// That one, or else all that fit.
    [[nodiscard]] GameVersions candidates() const;
    /// The choice carries over, and the proof does not.
    [[nodiscard]] constexpr KnownVersion forNextGame() const { return {m_shown, m_chosen}; }

    /// A choice against the proof sets the proof aside.
    void choose(GameVersion version);
    /// Takes what a screen proves, and what its banner only suggests. Both outrank an earlier choice.
    void narrow(GameVersions proven, GameVersions suggested);

    friend constexpr bool operator==(KnownVersion, KnownVersion) = default;
    friend constexpr bool operator==(KnownVersion a, GameVersion b) { return a.m_shown == b; }

private:
    GameVersion m_shown;
    bool m_chosen;
    GameVersions m_fitting;
};

} // namespace yendor
