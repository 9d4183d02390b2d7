#pragma once

#include "core/amulet/board.h"
#include "core/common/gameversion.h"
#include "core/common/rules.h"
#include "core/game/bookmark.h"
#include "core/game/ending.h"
#include "core/game/status.h"
#include "core/game/write/readerstate.h"
#include "core/piety/ledger/ledger.h"
#include "core/staff/timeline.h"

namespace yendor {

/// One playthrough: only what the player told us. Everything else is derived by pure functions.
struct Game {
    GameVersion version = GameVersion::NetHack322;
    Rules rules = Rules::Game;
    amulet::Board amulets{};
    /// The hero is on no altar until one is named.
    piety::Ledger piety{.hero = {.place = {piety::Altar::None}}};
    staff::Timeline staff{};
    /// Change it through updateHero().
    Status status{};
    /// The player picked `version`, which otherwise is only what the amulet pages go by.
    bool versionChosen = false;
    /// The games that the text so far can have come from.
    GameVersions fitting = GameVersions::all();
    read::ReaderState reader{};
    Bookmark bookmark{};
    /// Where it stopped in each recording before that one, so that none is read twice.
    QList<Bookmark> earlierBookmarks{};
    /// Empty while the game goes on.
    std::optional<Ending> ending{};
    /// It is made up, so no text joins it.
    bool example = false;

    /// As the text proves, or else as the player chose.
    [[nodiscard]] std::optional<GameVersion> knownVersion() const;
    /// Whether the ledger's rules are this game's. One with rows keeps its own; an empty one follows the game, and with
    /// none chosen, or 3.2.2, it shows FIQHack.
    [[nodiscard]] bool coversPrayer() const;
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
