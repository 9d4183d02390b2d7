#include "core/game/write/place/placewriter.h"

#include "core/game/write/ledger/rowmerge.h"
#include "core/read/facts/factkind.h"

#include <ranges>

namespace yendor::read {
namespace {

using piety::Altar;
using piety::Place;

const QString& levelOf(const ReaderState& state, const View& view)
{
    return view.screen.status.place.isEmpty() ? state.level : view.screen.status.place;
}

bool isNewLevel(const ReaderState& state, const View& view)
{
    return !state.level.isEmpty() && levelOf(state, view) != state.level;
}

/// The altars that the travel cursor and the overview name.
void noteDescribedAltars(KnownAltars& altars, const QString& level, const View& view)
{
    for (const Fact& fact : view.freshFacts()) {
        if (fact.kind == FactKind::AltarDescribed) {
            altars.describe(level, fromKey<Altar>(fact.value).value());
        }
    }
    QString branch;
    const Fact* listed = nullptr;
    const Facts lines = view.windowFacts();
    for (const Fact& fact : lines) {
        branch = fact.kind == FactKind::OverviewBranch ? fact.value : branch;
        listed = fact.kind == FactKind::OverviewLevel ? &fact : listed;
        if (fact.kind != FactKind::OverviewAltar || !listed || !fact.god() || fact.index != listed->index + 1) {
            continue;
        }
        if (listed->value == u"here") {
            altars.describe(level, altarTo(*fact.god()).altar);
        } else if (!branch.isEmpty() && branch != u"Elsewhere") {
            const QString label = level.startsWith(u"Dlvl") ? "Dlvl" : branch;
            altars.note(label + u':' + listed->text(u"n"), std::nullopt, altarTo(*fact.god()));
        }
    }
}

bool mayHaveWalkedOff(const View& view, qsizetype altarProof)
{
    const auto isOtherAction = [&view](qsizetype index) {
        const Sentence& sentence = view.sentences[index];
        return sentence.turnsTaken() > 0
               || (sentence.isPrompt() && !findFact(factsAt(view.said, index), FactKind::OfferingAsked));
    };
    const Range proved = view.sentences[altarProof].turns;
    return view.screen.altarsOnMap > 0 || (proved.isExact() && view.span.most > proved.most + 1)
           || std::ranges::any_of(std::views::iota(altarProof + 1, view.sentences.size()), isOtherAction);
}

/// With no sight of the hero on the map, time that passes leaves it in doubt whether they are still on the altar.
Place placeByWords(const ReaderState& before, const View& view, Place place, std::optional<qsizetype> altarProof)
{
    const Frame& screen = view.screen;
    const bool newLevel = isNewLevel(before, view);
    const bool laterTurn =
        view.span.most > view.span.least && (view.span.hasMost() || view.overlap.fresh < view.sentences.size());
    const bool mapShowsIt = laterTurn && before.turn && screen.altarsOnMap > before.altarsOnMap;
    if (place.altar == Altar::None || (!altarProof && (newLevel || mapShowsIt))) {
        return place.offAltar();
    }
    // A recording will show the hero again as soon as the pause or the window has gone.
    if (!screen.allNew || !(screen.paused || screen.covered)) {
        place.mayHaveLeft =
            altarProof ? newLevel || mayHaveWalkedOff(view, *altarProof) : place.mayHaveLeft || laterTurn;
    }
    return place;
}

Place altarUnderfoot(const GameEdit& edit, Place said, std::optional<qsizetype> altarProof)
{
    const KnownAltars& altars = edit.state.altars;
    const Frame& screen = edit.view.screen;
    const std::optional<Place> shown = edit.view.floor.altar;
    if (shown && !shown->unnamed) {
        return shown->altar == said.altar && !said.unnamed ? said.stayed() : *shown;
    }
    Place place = !screen.position ? placeByWords(edit.state, edit.view, said, altarProof)
                  : altarProof     ? said.stayed()
                                   : altars.altarAt(levelOf(edit.state, edit.view), *screen.position, said);
    if (shown) {
        // In a paste, the hero may have left the altar and come to another.
        const bool isSame = place.altar != Altar::None && (!place.mayHaveLeft || screen.altarsOnMap == 0);
        place = isSame ? place.stayed() : *shown;
    }
    return place.unnamed && !altarProof ? altars.newAltar(screen.altarsOnMap > 0) : place;
}

bool dependsOnPlace(const piety::Row& row)
{
    const auto judgesPrayer = [](const piety::Message& message) {
        return message.kind == piety::MessageKind::CanPray || message.kind == piety::MessageKind::CannotPray;
    };
    return std::holds_alternative<piety::Offer>(row.event) || std::holds_alternative<piety::Pray>(row.event)
           || std::ranges::any_of(row.seen, judgesPrayer) || !row.pasted;
}

/// A step is kept as a row only if something that depends on the place happened there.
void moveTo(GameEdit& edit, Place place)
{
    constexpr qsizetype lookBack = 16;
    piety::Rows& rows = edit.ledger.rows;
    for (qsizetype at = rows.size() - 1;
         at >= std::max<qsizetype>(0, rows.size() - lookBack) && !dependsOnPlace(rows.at(at)); --at) {
        if (std::holds_alternative<piety::Move>(rows.at(at).event)) {
            rows.removeAt(at);
        }
    }
    const piety::Row move = pastedRow(edit.thisTurn(), piety::Move{place});
    if (place == edit.known().place()) {
        return;
    }
    if (place.unnamed) {
        edit.ledger.append(move);
    } else {
        edit.ledger.setPlace(move);
    }
}

} // namespace

Place onThisLevel(Place place, const ReaderState& state, const View& view)
{
    const auto below = state.branches.isGehennom(levelOf(state, view));
    place.gehennom = below == true;
    place.mayBeGehennom = !below;
    return place;
}

void noteAltarUnderCursor(ReaderState& state, const Frame& frame)
{
    const Facts facts = factsIn({{frame.outside.value(0).text}}, GameVersions::all(), {});
    if (const Fact* fact = findFact(facts, FactKind::AltarDescribed); fact && !state.level.isEmpty()) {
        state.altars.describe(state.level, fromKey<Altar>(fact->value).value());
    }
}

void followLevel(GameEdit& edit)
{
    ReaderState& state = edit.state;
    if (isNewLevel(state, edit.view)) {
        state.altars.leaveLevel();
    }
    // The player, a prayer or enlightenment may have told the ledger more.
    if ((!edit.view.screen.allNew || !edit.view.sentences.isEmpty())
        && state.branches.isGehennom(state.level) != false) {
        if (const Place place = edit.known().place(); !place.mayBeGehennom) {
            state.branches.learn(state.level, place.gehennom);
        }
    }
    state.branches.follow(edit.view, state.level, state.paused);
    noteDescribedAltars(state.altars, levelOf(state, edit.view), edit.view);
}

void writePlace(GameEdit& edit, std::optional<Place> arrival, std::optional<qsizetype> altarProof)
{
    const View& view = edit.view;
    KnownAltars& altars = edit.state.altars;
    const QString& level = levelOf(edit.state, view);
    const bool isOnOrNear = altars.heroIsOnOne() || altarProof
                            || view.floor.altar.value_or(Place{Altar::None}).altar != Altar::None
                            || (view.screen.position && altars.mayBeAt(level, *view.screen.position));
    const bool tellsOfBranch = findFact(view.said, FactKind::InBranch) || findFact(view.said, FactKind::HeatGone)
                               || findFact(view.shown, FactKind::InBranch)
                               || findFact(view.windowFacts(), FactKind::OverviewLevel);
    // The hero cannot move during an event, and its row is quicker to follow once it is whole.
    const bool staysPut =
        !arrival
        && (edit.isAmidPrayer()
            || (edit.isAmidOffering() && view.screen.position && altars.heroIsOnOneAt(view.screen.position->cell)));
    const bool isQuiet = !isOnOrNear && edit.findings.rows.size() == edit.rowsFoundBefore;
    if (view.screen.allNew && !tellsOfBranch && level == edit.state.level && (isQuiet || staysPut)) {
        return;
    }
    const Place before = edit.known().place();
    Place place = altarUnderfoot(edit, arrival.value_or(before), altarProof);
    if (tellsOfBranch || level != edit.state.level
        || (!level.isEmpty() && (!level.startsWith(u"Dlvl") || edit.state.branches.isGehennom(level) == false))) {
        place = onThisLevel(place, edit.state, view);
    } else {
        place.gehennom = before.gehennom;
        place.mayBeGehennom = before.mayBeGehennom;
    }
    if (level.isEmpty() && tellsOfBranch) { // a paste of messages alone
        const Fact* branch = findFact(view.said, FactKind::InBranch);
        place.gehennom = branch && (branch->value == u"Gehennom" || branch->value == u"Valley");
    }
    altars.stand(level, view.screen.position, place);
    if (place != before) {
        moveTo(edit, place);
    }
}

} // namespace yendor::read
