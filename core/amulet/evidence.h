#pragma once

#include "core/amulet/board.h"
#include "core/amulet/catalogue.h"

/// What each thing that a player can see says about an amulet's type.
namespace yendor::amulet {

/// A number for each ordinary kind: a likelihood or a chance. Kinds that the version lacks hold 0.
class PerKind
{
public:
    static constexpr std::size_t size = static_cast<std::size_t>(Kind::Imitation);

    /// Calls `value(kind)` for each ordinary kind of the version.
    template <typename Function>
    [[nodiscard]] static PerKind of(GameVersion version, Function value)
    {
        PerKind values;
        for (const Kind kind : ordinaryKinds(version)) {
            values[kind] = value(kind);
        }
        return values;
    }

    [[nodiscard]] double operator[](Kind kind) const { return m_values.at(static_cast<std::size_t>(kind)); }
    [[nodiscard]] double& operator[](Kind kind) { return m_values.at(static_cast<std::size_t>(kind)); }
    [[nodiscard]] double sum() const;
    /// The kinds with more than 0, the greatest first.
    [[nodiscard]] QList<Kind> ranked() const;

private:
    std::array<double, size> m_values{};
};

/// The chance of seeing this of an amulet of that kind. It assumes a hero in their own form, on the ground, with no
/// sleep resistance and no other source of the property tested.
[[nodiscard]] double likelihood(Observation observation, Kind kind, GameVersion version);

/// The signs that have a meaning in a version.
[[nodiscard]] QList<Sign> signsOf(GameVersion version);
/// Those of signsOf() that can both happen and matter there, to offer to a player.
[[nodiscard]] QList<Sign> signsToOffer(GameVersion version);
[[nodiscard]] bool exists(Origin origin, GameVersion version);

/// Whether an amulet from there has the curse status that its type was generated with.
[[nodiscard]] constexpr bool statusIsEvidence(Origin origin)
{
    return origin != Origin::Bones && origin != Origin::Wish;
}

/// The odds of each status for an amulet of that kind from there, where statusIsEvidence().
[[nodiscard]] CurseOdds curseOdds(Origin origin, Kind kind, Ruleset ruleset);

/// One entry on the board, with its weight for each type.
struct Clue {
    enum class Source { Origin, Status, Observation, Identity };

    Source source = Source::Origin;
    Look look{};
    /// Its place in Board::identities for an identity, and in Board::amulets otherwise.
    qsizetype index = 0;
    Observation observation{};
    PerKind weights{};
};

struct Evidence {
    QList<Clue> clues{};
    /// Entries that name something that the version lacks.
    QList<Clue> setAside{};
};

[[nodiscard]] Evidence evidenceOn(const Board& board, Ruleset ruleset);

} // namespace yendor::amulet
