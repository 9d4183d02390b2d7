#pragma once

#include "core/game/write/gameedit.h"

/// Each writer keeps one part of the game, and has a file or a folder of its name.
namespace yendor::read {

/// Gives the ledger's starting hero what the text says of them, and whether the game was seen from its start. It may
/// settle which game's rules apply, so it comes before writeFrame().
void writeHero(Game& game, const View& view);

/// Calls the writers below, in their order, and then remembers the frame. `answers` are the player's, to
/// Findings::hiddenAppearances. Throws InputError at the limit on events or amulets.
void writeFrame(GameEdit edit, const QList<amulet::HiddenAppearance>& answers);

/// Tells the ledger what was not watched: the turns missing before this frame, and any messages or turn that it hides.
void writeUnwatched(GameEdit& edit);
/// Notes that play has stopped, or that it goes on after all.
void writeEnding(GameEdit& edit);
/// For the journal, while the ledger and the status are still as they were.
void notePrayerOrDeath(GameEdit& edit);
/// The frame's events, and the hero's god, place and pack.
void writeLedger(GameEdit& edit);
/// Puts the amulets that are named on the board.
void writeAmulets(GameEdit& edit, const QList<amulet::HiddenAppearance>& answers);
/// Follows which amulet is worn, and credits it with what befalls the hero. Returns whether the hero is being
/// strangled. Source: do_wear.c, Amulet_on(); zap.c, buzz().
[[nodiscard]] bool watchAmulets(GameEdit& edit);
/// Follows the major troubles and their counts, and gives the ledger the worst trouble.
///
/// resources/data/troubles.tsv has a row for each condition of the status line that is a major trouble: the `games`
/// that show it, the fewest `actions` that are left as it begins, and the `longest` that it can last, in turns.
void writeTroubles(GameEdit& edit);
/// For the journal: an amulet of unknown type that has been put on since the board was `before`.
void noteAmulet(Game& game, const amulet::Board& before);
/// For the journal: the start or the end of a major trouble.
void noteTrouble(GameEdit& edit);

/// In place of all those, for what a game prints once its screen is gone: a farewell, a tombstone, a summary.
void writeFarewell(Game& game, const Frame& screen);

} // namespace yendor::read
