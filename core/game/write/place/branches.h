#pragma once

#include "core/common/range.h"
#include "core/common/savedfield.h"

#include <array>
#include <optional>

namespace yendor::read {

struct View;

/// Whether the level is one of Sokoban's, and its rules are still in force.
enum class Sokoban { No, Maybe, Yes };

/// Which branch of the dungeon the hero is in. FIQHack's status line names it, but NetHack's gives only a depth.
/// Source: dungeon.def; do.c, goto_level().
class Branches
{
public:
    /// `levelBefore` is the status line's name for the last level seen.
    void follow(const View& view, const QString& levelBefore, bool wasPaused);
    /// Takes in what is known of this level by other means.
    void learn(const QString& level, bool gehennom);

    /// Returns nullopt if it cannot be told.
    [[nodiscard]] std::optional<bool> isGehennom(const QString& level) const;
    /// For the deeds of the last frame.
    [[nodiscard]] Sokoban sokoban() const { return m_solved ? Sokoban::No : m_sokoban; }

    static constexpr auto savedFields()
    {
        return std::tuple{SavedField{"valley", &Branches::m_valley, valleyDepths},
                          SavedField{"towerFoot", &Branches::m_towerFoot, Range{}},
                          SavedField{"towerIsSure", &Branches::m_towerIsSure},
                          SavedField{"isFalling", &Branches::m_isFalling},
                          SavedField{"sokoban", &Branches::m_sokoban},
                          SavedField{"sokobanExit", &Branches::m_sokobanExit, anyAmount},
                          SavedField{"solved", &Branches::m_solved}};
    }

    friend bool operator==(const Branches&, const Branches&) = default;

private:
    static constexpr Range valleyDepths{26, 30};
    /// The depths from which stairs can lead up into Sokoban.
    static constexpr Range belowSokoban{6, 10};

    /// `here` is the branch in which #overview has the hero, if it is on show.
    void noteProofs(const View& view, const QString& here, int depth);
    void moveInGehennom(int to, bool wouldBeGreeted);
    void moveNearSokoban(std::optional<int> from, int to);
    void noteBranch(const QString& branch, int depth);
    void noteHeatGone(const View& view, int depth);

    /// Where Gehennom starts.
    Range m_valley = valleyDepths;
    /// The depth of the lowest level of Vlad's Tower, while the hero is or may be in it.
    std::optional<Range> m_towerFoot;
    bool m_towerIsSure = false;
    /// A fall or a level teleport, which is the only way into the Valley, has not yet shown its new depth.
    bool m_isFalling = false;

    Sokoban m_sokoban = Sokoban::Maybe;
    /// Coming down to this depth leaves Sokoban.
    int m_sokobanExit = belowSokoban.most;
    bool m_solved = false;
};

constexpr auto enumKeys(Sokoban)
{
    return std::array{"no", "maybe", "yes"};
}

} // namespace yendor::read
