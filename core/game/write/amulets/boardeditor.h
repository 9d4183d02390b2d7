#pragma once

#include "core/game/findings.h"
#include "core/game/write/pack/inventory.h"

namespace yendor::amulet {

/// Edits the board by what is put on, taken off and shown, and notes each thing that it learns.
/// An amulet is its place in Board::amulets. Where it is nullopt, nothing is done.
class BoardEditor
{
public:
    using Amulet = std::optional<qsizetype>;

    BoardEditor(Board& board, Findings& findings)
        : m_board(board), m_findings(findings)
    {
    }

    /// The one amulet that a mention can mean, preferring the pack. `letter` chooses between two that look alike.
    [[nodiscard]] Amulet carried(const Mention& item, QChar letter = {}) const;
    /// The same, preferring one that is not in the pack.
    [[nodiscard]] Amulet onFloor(const Mention& item) const;
    [[nodiscard]] Amulet lettered(QChar letter) const;
    /// The types that the signs of an amulet's look leave, if it also shows this one.
    [[nodiscard]] QList<Kind> kindsLeft(qsizetype amulet, Sign sign = Sign::ShopPriceSeen) const;

    /// Puts it in the pack, in place of any other with its letter.
    void hold(Amulet amulet);
    /// With nullopt, whatever was worn is worn no longer.
    void putOn(Amulet amulet);
    void takeOff(const Mention& item);
    void destroy(Amulet amulet);
    void curse(Amulet amulet);
    void show(Amulet amulet, Sign sign);
    /// Leaves a sign that may have had another cause for the player to confirm, if it would tell anything.
    void doubt(Amulet amulet, Sign sign);

    /// Follows what has left the pack, and what is worn, between two states of it.
    void followPack(const read::Inventory& before, const read::Inventory& after);
    /// Gives each type that was identified with no appearance to the look that can be nothing else.
    void placeIdentities();
    /// Drops the weakest of any signs that cannot all be true, so that the board keeps its odds.
    void dropContradictions(GameVersion version);

private:
    void note(AmuletFinding::What what, qsizetype amulet, Sign sign = {});

    Board& m_board;
    Findings& m_findings;
};

} // namespace yendor::amulet
