#pragma once

#include "core/amulet/board.h"
#include "core/common/rules.h"
#include "core/game/bookmark.h"
#include "core/game/ending.h"
#include "core/game/journal.h"
#include "core/game/knownversion.h"
#include "core/game/status.h"
#include "core/game/troubles.h"
#include "core/game/write/readerstate.h"
#include "core/piety/ledger/ledger.h"
#include "core/staff/timeline.h"

namespace yendor {

/// One playthrough: only what the player told us. Everything else is derived by pure functions.
struct Game {
    KnownVersion version{};
    Rules rules = Rules::Game;
    amulet::Board amulets{};
    piety::Ledger piety{.hero = piety::Hero::unsaid()};
    staff::Timeline staff{};
    /// Change it through updateHero().
    Status status{};
    read::ReaderState reader{};
    Bookmark bookmark{};
    /// Where it stopped in each recording before that one, so that none is read twice.
    QList<Bookmark> earlierBookmarks{};
    /// Empty while the game goes on.
    std::optional<Ending> ending{};
    Journal journal{};
    /// It is made up, so no text joins it.
    bool example = false;
    Troubles troubles{};

    [[nodiscard]] std::optional<GameVersion> knownVersion() const { return version.known(); }
    /// The hero has died, ascended or left, so there is nothing to advise.
    [[nodiscard]] bool isOver() const { return ending && ending->kind != Ending::Kind::Saved; }
    /// Whether the ledger's rules are this game's. One with offerings keeps its own; any other follows the game, and
    /// with none chosen, or 3.2.2, it shows FIQHack.
    [[nodiscard]] bool coversPrayer() const;
    /// The text may come from a game other than the one by whose rules the ledger has read it.
    [[nodiscard]] bool mayBeOtherGame() const;
    void chooseVersion(GameVersion chosen);
    /// Gives the ledger the game that is known now, unless it has one of its own.
    void fitLedger();

    friend bool operator==(const Game&, const Game&) = default;
};

/// Whether nothing is known of it but the version and the rules.
[[nodiscard]] bool holdsNoWork(const Game& game);
/// An empty game with the same choice of version and rules.
[[nodiscard]] Game emptyGameAfter(const Game& game);

} // namespace yendor
