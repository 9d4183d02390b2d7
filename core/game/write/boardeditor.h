#pragma once

#include "core/game/write/amuletwatch.h"

namespace yendor::amulet {

/// Edits the board of a WatchResult by what is put on, taken off and shown, and notes each lesson there.
class BoardEditor
{
public:
    explicit BoardEditor(WatchResult& result)
        : m_result(result), m_board(result.board)
    {
    }

    /// The one amulet in the pack that a sentence can mean. `letter` chooses between two that look alike.
    [[nodiscard]] std::optional<qsizetype> carried(const Mention& item, QChar letter = {}) const;
    [[nodiscard]] std::optional<qsizetype> lettered(QChar letter) const;

    void putOn(const Mention& item, QChar letter = {});
    void takeOff(const Mention& item);
    void pickUp(const Mention& item);
    void destroyWorn();
    void curse(std::optional<qsizetype> amulet);
    void curseWorn();

    /// Records a sign, unless what is known of that look rules it out. Returns whether it stands.
    bool show(std::optional<qsizetype> amulet, Sign sign);
    void doubt(Sign sign);

    /// Takes in an inventory's lines. Unless `settlesWorn`, what is worn stays as the messages left it.
    void takeStock(const QList<Mention>& entries, bool wholePack, bool settlesWorn);
    /// Gives each type that was identified with no appearance to the look that can be nothing else.
    void placeIdentities();

private:
    [[nodiscard]] QList<Kind> kindsLeft(const Look& look) const;

    WatchResult& m_result;
    Board& m_board;
};

} // namespace yendor::amulet
