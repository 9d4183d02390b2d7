#include "core/game/write/statuswriter.h"

#include "core/game/updatehero.h"
#include "core/game/write/troublewriter.h"
#include "core/read/facts/notices.h"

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

} // namespace

Status statusIn(const View& view)
{
    const StatusLine& line = view.screen.status;
    return {.role = view.identity.role,
            .turn = view.screen.turn(),
            .level = isPolymorphed(line) ? std::nullopt : line.level,
            .hp = line.hp,
            .maxHp = line.maxHp,
            .energy = line.energy,
            .maxEnergy = line.maxEnergy,
            .gold = line.gold,
            .intelligence = line.intelligence,
            .wisdom = line.wisdom,
            .charisma = line.charisma,
            .encumbrance = encumbranceOn(line)};
}

void writeStatus(Game& game, Findings& findings, const View& view, Status status)
{
    const Frame& screen = view.screen;
    const piety::Ledger& ledger = game.piety;
    if (!screen.status.turn && status.turn < game.reader.turn) {
        status.turn.reset(); // a history's last stamp is not the present
    }
    if (!status.level && ledger.statedLevel() && ledger.statedLevel() != game.status.level
        && !findings.rows.isEmpty()) {
        status.level = ledger.statedLevel();
    }
    updateHero(game, status);
    findings.status.update(status);
    writeTroubles(game, view);
}

} // namespace yendor::read
