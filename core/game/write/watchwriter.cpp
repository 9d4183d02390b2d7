#include "core/game/write/writers.h"

#include "core/read/facts/factkind.h"

namespace yendor::read {
namespace {

/// A paste shows only its own messages, and so leaves out those since the last unless the two join.
void notePaste(piety::Ledger& ledger, const View& view)
{
    const bool stamped = view.screen.isStamped() && !view.sentences.isEmpty();
    const qint64 firstShown = stamped ? view.sentences.first().turns.most : view.span.most;
    if (stamped && firstShown <= ledger.unjoinedSince.value_or(0)) {
        ledger.unjoinedSince.reset();
    } else if (!view.overlap.joins && !ledger.unjoinedSince && firstShown - view.span.least > piety::harmlessGap) {
        ledger.unjoinedSince = static_cast<int>(view.span.least);
    }
}

/// With no turn on the status line, Ctrl-X still tells how many have passed.
void noteTurnsPlayed(Game& game, const View& view)
{
    for (const Fact& fact : view.shown) {
        if (fact.kind == FactKind::DateLine && fact.value == u"before" && fact.number() > game.piety.now) {
            game.piety.resume(fact.number());
            game.piety.setNow(fact.number());
            game.reader.turn = fact.number();
        }
    }
}

} // namespace

void writeUnwatched(GameEdit& edit)
{
    Game& game = edit.game;
    piety::Ledger& ledger = edit.ledger;
    const View& view = edit.view;
    const Frame& screen = view.screen;
    const bool restored = view.greeting && view.greeting->back;
    // A restored game may draw its status before its welcome, but not before its banner.
    const bool followsBanner = game.reader.turn && screen.status.complete && !screen.outside.isEmpty();
    if (screen.allNew && !game.isOver()
        && (restored || followsBanner || (screen.playedElsewhere && !ledger.turnHidden) || screen.messagesHidden)) {
        ledger.interrupt();
    }
    if (!screen.allNew && !game.reader.isBlank() && (screen.turn() || !view.sentences.isEmpty())) {
        notePaste(ledger, view);
    }
    if (screen.turn() && !screen.messagesHidden) {
        ledger.resume(*screen.turn());
    }
    ledger.messagesHidden = screen.messagesHidden;
    const bool lacksTurn = screen.status.complete && !screen.covered && !screen.dumplog;
    ledger.turnHidden = !screen.turn() && (lacksTurn || ledger.turnHidden);
    if (ledger.turnHidden) {
        noteTurnsPlayed(game, view);
    }
}

} // namespace yendor::read
