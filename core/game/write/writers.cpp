#include "core/game/write/writers.h"

#include "core/game/updatehero.h"
#include "core/game/write/amulets/boardeditor.h"
#include "core/game/write/ledger/prompts.h"
#include "core/read/paste/straytext.h"

namespace yendor::read {
namespace {

std::optional<staff::Encumbrance> encumbranceOn(const StatusLine& status)
{
    if (!status.complete) {
        return std::nullopt;
    }
    return status.has(Condition::Stressed)   ? staff::Encumbrance::Stressed
           : status.has(Condition::Burdened) ? staff::Encumbrance::Burdened
                                             : staff::Encumbrance::Unencumbered;
}

/// Passes the hero's figures to every tool.
void writeStatus(GameEdit& edit, bool isStrangling)
{
    const StatusLine& line = edit.view.screen.status;
    const Status& before = edit.game.status;
    Status status{.role = edit.view.identity.role,
                  .turn = edit.view.screen.turn(),
                  .level = isPolymorphed(line) ? std::nullopt : line.level,
                  .hp = line.hp,
                  .maxHp = line.maxHp,
                  .energy = line.energy,
                  .maxEnergy = line.maxEnergy,
                  .gold = line.gold,
                  .intelligence = line.intelligence,
                  .wisdom = line.wisdom,
                  .charisma = line.charisma,
                  .encumbrance = encumbranceOn(line),
                  .strangling =
                      isStrangling == before.strangling.value_or(false) ? std::nullopt : std::optional(isStrangling)};
    if (!line.turn && status.turn < edit.state.turn) {
        status.turn.reset(); // a history's last stamp is not the present
    }
    if (!status.level && !edit.findings.rows.isEmpty() && edit.ledger.statedLevel() != before.level) {
        status.level = edit.ledger.statedLevel();
    }
    updateHero(edit.game, status);
    edit.findings.status.update(status);
}

void remember(GameEdit& edit)
{
    constexpr qsizetype openingLength = 12;
    const View& view = edit.view;
    const Frame& screen = view.screen;
    ReaderState& state = edit.state;
    if ((!screen.allNew && screen.status.style == StatusLine::Style::None && edit.findings.usedLines.isEmpty())
        || (state.isBlank() && edit.ledger.isUntouched())) {
        return; // nothing in it shows a game under way
    }
    read::remember(state.heard, view.sentences, view.overlap);
    if (view.welcome() && view.sentences.size() > state.opening.size()) {
        state.opening = view.sentences.mid(0, openingLength);
    }
    state.name = view.identity.name.size() > state.name.size() ? view.identity.name : state.name;
    if (!screen.allNew) {
        dropStrayText(state.heard, view.sentences.size(), state.name);
        dropStrayText(state.opening, view.welcome() ? openingLength : 0, state.name);
    }
    if (screen.status.turn || screen.turn() > state.turn) {
        state.turn = screen.turn();
        state.turnMayHaveEnded = !screen.status.turn;
    }
    state.paused = screen.paused;
    state.prompt = promptAmong(view.asked);
    if (screen.status.complete) {
        state.level = screen.status.place;
        state.optionalFields = screen.status.optionalFields;
        state.altarsOnMap = screen.covered ? std::max(state.altarsOnMap, screen.altarsOnMap) : screen.altarsOnMap;
    }
}

} // namespace

void writeFrame(GameEdit edit, const QList<amulet::HiddenAppearance>& answers)
{
    if (edit.view.isOldPage) {
        writeLedger(edit);
        return;
    }
    writeUnwatched(edit);
    writeEnding(edit);
    notePrayerOrDeath(edit);
    writeLedger(edit);

    amulet::Board& board = edit.game.amulets;
    const amulet::Board before = board;
    writeAmulets(edit, answers);
    const bool isStrangling = watchAmulets(edit);
    if (board.amulets != before.amulets || board.identities != before.identities) {
        amulet::BoardEditor editor(board, edit.findings);
        editor.placeIdentities();
        editor.dropContradictions(edit.game.version);
    }

    writeStatus(edit, isStrangling);
    writeTroubles(edit);
    noteAmulet(edit.game, before);
    noteTrouble(edit);
    remember(edit);
}

} // namespace yendor::read
