#pragma once

#include "core/amulet/verdict.h"
#include "core/game/game.h"
#include "core/piety/ledger/tracker.h"
#include "core/piety/plan/verdict.h"

namespace yendor {

/// All that follows from a game. Each part is worked out when first asked for, and the ledger is resumed from the
/// first row that has changed. A reference that it gives lasts until the next follow().
class GameAnalysis
{
public:
    GameAnalysis() = default;
    /// `replayer` saves time if it has followed this game's ledger by the game's rules.
    explicit GameAnalysis(Game game, piety::Replayer replayer = piety::Replayer(Rules::Game))
        : m_game(std::move(game)), m_byGame(std::move(replayer))
    {
        m_game.fitLedger();
    }

    void follow(const Game& given);
    [[nodiscard]] const Game& game() const { return m_game; }

    /// Does a part of the work on a long ledger, and gives the share that is done. Whatever is asked for meanwhile is
    /// worked out in full.
    double advance(QDeadlineTimer deadline);

    /// The ledger by the rules that the player has chosen, or by others.
    [[nodiscard]] const piety::Replay& piety() const { return piety(m_game.rules); }
    [[nodiscard]] const piety::Replay& piety(Rules rules) const;
    /// The hero on the current turn, by the chosen rules. Where the game's gods are not covered, all is unknown.
    [[nodiscard]] piety::State hero() const;
    /// The hero's god, if the text or the player has settled it.
    [[nodiscard]] std::optional<piety::God> god() const;

    [[nodiscard]] const piety::PrayerVerdict& prayer() const { return prayer(m_game.piety.trouble); }
    /// As it would be in another trouble.
    [[nodiscard]] const piety::PrayerVerdict& prayer(piety::Trouble trouble) const;
    [[nodiscard]] piety::GiftVerdict gift() const { return giftVerdict(hero(), m_game.rules); }

    /// For a GameReader to go on from.
    [[nodiscard]] const piety::Replayer& replayer() const { return m_byGame; }

private:
    Game m_game;
    mutable piety::Replayer m_byGame{Rules::Game};
    mutable piety::Replayer m_byPublished{Rules::Published};
    mutable std::array<std::optional<piety::PrayerVerdict>, enumKeys(piety::Trouble{}).size()> m_prayers;
};

} // namespace yendor
