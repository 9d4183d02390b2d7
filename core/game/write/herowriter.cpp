#include "core/game/write/writers.h"

#include "core/common/limits.h"
#include "core/piety/model/standing.h"

namespace yendor::read {
namespace {

using piety::Unknown;

void nameHero(piety::Ledger& ledger, const Identity& identity)
{
    piety::Hero& hero = ledger.hero;
    if (identity.role && identity.role != hero.role) {
        // A Priest's gods are those that have been named so far, if any have.
        hero.priestPantheon = hero.pantheon();
        hero.setRole(*identity.role);
    }
    if (identity.role && identity.role != piety::Role::Priest) {
        hero.unknown.remove(Unknown::Pantheon);
    }
    if (identity.race) {
        hero.race = *identity.race;
        hero.unknown.remove(Unknown::Race);
    }
    if (identity.firstAlignment) {
        hero.alignment = *identity.firstAlignment;
        hero.unknown.remove(Unknown::Alignment);
    }
}

void writeDate(Game& game, const View& view)
{
    const std::optional<Welcome> welcome = view.welcome();
    piety::Hero& hero = game.piety.hero;
    const Frame& screen = view.screen;
    // The lines of the date may be on the screen after the welcome's.
    const bool isSequel = game.piety.rows.isEmpty() && game.reader.paused && screen.turn() == 1;
    const auto date = welcome ? welcome : isSequel ? std::optional(dateLinesAt(view.said, 0, screen)) : std::nullopt;
    if (date && date->restingLuck && (welcome || date->end > 0) && hero.unknown.has(Unknown::Date)) {
        hero.restingLuck = *date->restingLuck;
        hero.luck = hero.luck ? date->restingLuck : std::nullopt;
        hero.unknown.remove(Unknown::Date);
    }
}

} // namespace

void writeHero(Game& game, const View& view)
{
    const std::optional<Welcome> welcome = view.welcome();
    piety::Ledger& ledger = game.piety;
    piety::Hero& hero = ledger.hero;
    const Frame& screen = view.screen;
    const bool startsLate = welcome && view.sentences.first().turns.least > 1;
    const bool showsGame = welcome || screen.turn() || screen.status.style != StatusLine::Style::None
                           || !screen.attributes.isEmpty() || view.tellsOfGods();
    if (game.reader.isBlank() && showsGame && ledger.rows.isEmpty()) {
        const piety::Hero fresh;
        hero.unknown.set(Unknown::Pantheon, hero.role == fresh.role || hero.role == piety::Role::Priest);
        hero.unknown.set(Unknown::Race, hero.race == fresh.race);
        hero.unknown.set(Unknown::Alignment, true);
    } else if (game.reader.isBlank() && view.identity.alignment) {
        hero.unknown.set(Unknown::Alignment);
    }
    if ((welcome && !startsLate && !ledger.seenFromStart && (ledger.isUntouched() || hero.unknown.has(Unknown::Turn)))
        || (screen.status.turn == 1 && ledger.isUntouched())) {
        hero.startGame();
        ledger.seenFromStart = true;
    } else if ((startsLate && ledger.seenFromStart) || (showsGame && ledger.isUntouched())) {
        hero.joinMidGame();
        ledger.seenFromStart = false;
    }
    hero.unknown.set(Unknown::Start, hero.unknown.has(Unknown::Start) && !showsGame);
    hero.killsAreSeen = showsGame && !view.isOldPage ? screen.allNew : hero.killsAreSeen;
    nameHero(ledger, view.identity);
    if (const auto turn = screen.turn(); turn && !ledger.saidTurn() && !ledger.hasOwnGame()) {
        ledger.setNow(std::max(1, *turn)); // what was typed is of this turn, and not of the first
    }
    if (!screen.status.rank.isEmpty() && !view.isOldPage) {
        ledger.form = isPolymorphed(screen.status) ? piety::formNamed(screen.status.rank) : piety::Form::Ordinary;
    }
    const piety::State now{.turn = Range::exactly(screen.turn().value_or(limits::amount)), .version = hero.version()};
    if (now.recordCap().most < piety::crownRecord) {
        hero.unknown.remove(Unknown::Crown);
    }

    writeDate(game, view);
}

} // namespace yendor::read
