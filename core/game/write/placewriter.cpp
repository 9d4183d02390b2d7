#include "core/game/write/placewriter.h"

#include "core/game/write/nethacktext.h"
#include "core/game/write/rowmerge.h"
#include "core/game/write/whereabouts.h"

namespace yendor::read {
namespace {

piety::Place placeByMap(LedgerEdit& edit, std::optional<piety::Place> arrival, piety::Place byWords, bool isProven)
{
    const HeroPosition position = *edit.view.screen.position;
    const QString& level = edit.view.screen.status.place;
    const piety::Place said = arrival.value_or(edit.known().place());
    if (isProven) {
        // Where a contest for it may have gone either way, it is kept as the other god's.
        const auto& worlds = edit.known().worlds();
        const auto foreign = std::ranges::find_if(worlds, &piety::State::onForeignAltar, &piety::World::state);
        edit.state.altars.note(level, position.cell, arrival || foreign == worlds.end() ? said : foreign->state.place);
    }
    const piety::Place place = edit.state.altars.placeAt(level, position, said).value_or(byWords);
    edit.state.onUnnamedAltar = position.ground == HeroPosition::Ground::Altar && place.altar == piety::Altar::None;
    return place;
}

} // namespace

void writePlace(LedgerEdit& edit, std::optional<piety::Place> arrival, std::optional<qsizetype> altarProof)
{
    const piety::Place before = edit.known().place();
    piety::Place place = placeAfter(edit.view, edit.state, arrival.value_or(before), altarProof);
    if (edit.view.screen.position && edit.view.isNetHack() && !edit.view.screen.status.place.isEmpty()) {
        place = placeByMap(edit, arrival, place, altarProof.has_value());
    }
    if (edit.view.isNetHack()) {
        const auto below = gehennomAfter(edit.view, edit.state.level,
                                         before.mayBeGehennom ? std::nullopt : std::optional(before.gehennom));
        place.gehennom = below == true;
        place.mayBeGehennom = !below;
    }
    if (place != before) {
        edit.ledger.setPlace(pastedRow(edit.thisTurn(), piety::Move{place}));
    }
}

} // namespace yendor::read
