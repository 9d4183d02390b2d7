#include "core/game/write/writers.h"

#include "core/game/continuity.h"
#include "core/read/facts/factkind.h"

namespace yendor::read {
namespace {

bool wearsLifeSaving(const Game& game)
{
    const auto worn = game.amulets.wornAmulet();
    const amulet::Look look = worn ? game.amulets.amulets[*worn].look : amulet::Look();
    return worn && (look.kind ? look.kind : game.amulets.identityOf(look)) == amulet::Kind::LifeSaving;
}

/// How a game has ended that only asks whether to list the hero's possessions, as it does after any end.
Ending::Kind untoldEnd(const Game& game, const View& view)
{
    constexpr qsizetype lookBack = 3;
    // FIQHack asks by a menu, which leaves no message.
    const bool choseToLeave =
        (view.versions.has(GameVersion::FiqHack) && game.piety.trouble != piety::Trouble::Major)
        || !view.factsBefore(game.reader.heard, view.sentences.size(), lookBack, FactKind::Leaving).isEmpty();
    return choseToLeave && view.screen.status.hp != 0 ? Ending::Kind::Left : Ending::Kind::Died;
}

/// Whether the status line shows that the hero has played on from an ending that could be undone.
bool playsOn(const Game& game, const Frame& screen)
{
    const bool isLater = game.status.turn && screen.status.turn > game.status.turn;
    return screen.status.hp > 0 && (isLater || game.status.hp == 0);
}

void settle(std::optional<Ending>& ending, Ending::Kind kind)
{
    ending = Ending{kind, ending && ending->kind == kind ? ending->cause : QString()};
}

void takeEndingFact(std::optional<Ending>& ending, const Fact& fact)
{
    if (fact.kind == FactKind::GameEnds && !fact.value.isEmpty()) {
        const Ending::Kind kind = fromKey<Ending::Kind>(fact.value).value();
        if (kind != Ending::Kind::Saved || !ending) {
            settle(ending, kind);
        }
    } else if (fact.kind == FactKind::GameGoesOn && ending && !ending->isFinal()) {
        ending.reset();
    }
}

/// Whether it is the summary of some other game, as in a dumplog that a shell has printed.
bool isOfAnotherGame(const Game& game, const Facts& facts)
{
    return std::ranges::any_of(facts, [&game](const Fact& fact) {
        const QString& name = game.reader.name;
        return (fact.kind == FactKind::Farewell && !name.isEmpty()
                && !isSameName(name, fact.text(u"text").section(" the ", 0, 0)))
               || (fact.kind == FactKind::MovesPlayed && game.status.turn
                   && fact.number(u"turn") + turnSlack < *game.status.turn);
    });
}

void readSummary(Game& game, const Facts& facts)
{
    std::optional<Ending>& ending = game.ending;
    if ((ending && ending->kind == Ending::Kind::Saved) || isOfAnotherGame(game, facts)) {
        return;
    }
    for (const Fact& fact : facts) {
        takeEndingFact(ending, fact);
    }
    if (!ending || ending->kind != Ending::Kind::Died) {
        return;
    }
    // A line may be cut short, by the tombstone's width or because it is still being drawn.
    QStringList causes{ending->cause};
    for (const Fact& fact : facts) {
        if (fact.kind == FactKind::Farewell || fact.kind == FactKind::Grave) {
            causes << fact.text(u"text").section(", ", fact.kind == FactKind::Farewell ? 1 : 0);
        } else if (fact.kind == FactKind::Tombstone) {
            causes << fact.value;
        }
    }
    ending->cause = *std::ranges::max_element(causes, {}, &QString::size);
}

void hearOfEnding(Game& game, const View& view, const Fact& fact)
{
    std::optional<Ending>& ending = game.ending;
    if (fact.kind == FactKind::Death && !game.isOver() && !wearsLifeSaving(game)) {
        ending = Ending{.kind = Ending::Kind::Died, .certain = false};
    } else if (fact.kind == FactKind::GameEnds && fact.value.isEmpty()) {
        settle(ending, game.isOver() ? ending->kind : untoldEnd(game, view));
    } else {
        takeEndingFact(ending, fact);
    }
}

} // namespace

void writeEnding(GameEdit& edit)
{
    Game& game = edit.game;
    const View& view = edit.view;
    const Frame& screen = view.screen;
    if (game.ending && !game.ending->isFinal() && playsOn(game, screen)) {
        game.ending.reset();
    }
    for (const Fact& fact : view.freshFacts()) {
        hearOfEnding(game, view, fact);
    }
    for (const Fact& fact : view.asked) {
        hearOfEnding(game, view, fact);
    }
    readSummary(game, view.shown);
    if (!screen.outside.isEmpty() && !screen.status.complete) {
        writeFarewell(game, screen);
    }
}

void writeFarewell(Game& game, const Frame& screen)
{
    readSummary(game, factsOutside(screen, game.version.fitting()));
}

} // namespace yendor::read
