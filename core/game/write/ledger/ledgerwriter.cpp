#include "core/game/write/writers.h"

#include "core/game/write/deeds/killtally.h"
#include "core/game/write/ledger/eventscanner.h"
#include "core/game/write/ledger/noticewriter.h"
#include "core/game/write/ledger/repeats.h"
#include "core/game/write/pack/packfollower.h"
#include "core/game/write/pack/packwriter.h"
#include "core/game/write/place/placewriter.h"
#include "core/read/facts/factkind.h"

namespace yendor::read {
namespace {

using piety::MessageKind;
using piety::Row;
using piety::Unknown;

bool converts(const Row& row)
{
    return findMessage(row.seen, MessageKind::NewDirection) || std::holds_alternative<piety::Helm>(row.event);
}

/// In more than a few turns unseen, the hero may have moved, or picked up gold.
void forgetAcrossGap(GameEdit& edit)
{
    constexpr qint64 moment = 3;
    constexpr qint64 shortWhile = 10;
    const View& view = edit.view;
    OfferableItems& offerable = edit.state.offerable;
    const bool whole = view.overlap.joins || view.screen.allNew || view.isOldPage || view.sentences.isEmpty();
    const Range first = whole ? view.span : view.sentences.first().turns;
    if (const qint64 unseen = first.most - view.span.least; !whole && first.hasMost()) {
        offerable.floor = unseen > moment ? piety::Offering() : offerable.floor;
        offerable.purse = unseen > shortWhile ? std::nullopt : offerable.purse;
    }
}

/// Any god but Moloch names the hero's pantheon.
void learnPantheon(GameEdit& edit)
{
    piety::Hero& hero = edit.ledger.hero;
    const auto learn = [&hero](std::optional<piety::God> god) {
        if (god && god != piety::moloch && hero.unknown.has(Unknown::Pantheon)) {
            hero.unknown.remove(Unknown::Pantheon);
            if (hero.role == piety::Role::Priest) {
                hero.priestPantheon = god->pantheon;
            } else {
                hero.setRole(god->pantheon);
            }
        }
    };
    if (!hero.unknown.has(Unknown::Pantheon) || edit.view.screen.status.has(Condition::Hallucinating)) {
        return;
    }
    for (const Fact& fact : edit.view.said + edit.view.shown) {
        learn(fact.kind == FactKind::Message ? fact.message.god : fact.god());
    }
    learn(edit.view.floor.god);
}

/// What the frame shows of the hero held from the ledger's start, unless some event has changed it.
void learnStartingHero(GameEdit& edit, const QList<FoundRow>& rows)
{
    piety::Ledger& ledger = edit.ledger;
    const Identity& identity = edit.view.identity;
    const StatusLine& status = edit.view.screen.status;
    const auto converted = [&] {
        return std::ranges::any_of(ledger.rows, converts) || std::ranges::any_of(rows, converts, &FoundRow::row);
    };
    if (identity.alignment && ledger.hero.unknown.has(Unknown::Alignment) && !converted()) {
        ledger.hero.alignment = *identity.alignment;
        ledger.hero.unknown.remove(Unknown::Alignment);
    }
    if (const auto first = identity.convertedFrom; first && first != ledger.hero.alignment && !converted()) {
        ledger.hero.convertedFrom = first;
    }
    const auto changesLevel = [](const Row& row) {
        const auto* change = std::get_if<piety::Change>(&row.event);
        return (change && change->attribute == piety::Attribute::Level) || findMessage(row.seen, MessageKind::Wrath);
    };
    if (ledger.rows.isEmpty() && status.level && !isPolymorphed(status)
        && std::ranges::none_of(rows, changesLevel, &FoundRow::row)) {
        ledger.setLevel(*status.level, ledger.now);
    }
}

/// Of several moves in a row only the last matters. Gives the place of the one that ends the list, which is taken off.
std::optional<piety::Place> takeArrival(QList<FoundRow>& rows)
{
    const auto isMove = [](const FoundRow& found) { return std::holds_alternative<piety::Move>(found.row.event); };
    for (qsizetype at = rows.size() - 2; at >= 0; --at) {
        if (isMove(rows[at]) && isMove(rows[at + 1])) {
            rows.removeAt(at);
        }
    }
    return !rows.isEmpty() && isMove(rows.last())
               ? std::optional(std::get<piety::Move>(rows.takeLast().row.event).place)
               : std::nullopt;
}

void addEvents(GameEdit& edit, const QList<FoundRow>& rows)
{
    const QList<RowStatus> status =
        mergeRows(edit.ledger, rows, edit.view.isOldPage ? edit.view.screen.turn() : std::nullopt);
    for (qsizetype index = 0; index < rows.size(); ++index) {
        if (status[index] == RowStatus::Repeated) {
            ++edit.findings.repeats;
        } else {
            edit.findings.rows << rows[index].row;
        }
    }
}

/// The status line shows a change of sides that no message did, or settles which side it was to.
void writeAlignment(GameEdit& edit)
{
    const auto shown = edit.view.identity.alignment;
    if (!shown || edit.isAmidOffering() || edit.isAmidPrayer()
        || !edit.mayBe([&](const piety::State& hero) { return hero.alignment != shown; })) {
        return;
    }
    if (!edit.mayBe([&](const piety::State& hero) { return hero.alignment == shown; })) {
        edit.append(pastedRow(edit.view.span, piety::Helm{}));
        edit.append(pastedRow(edit.view.span, piety::Gap{}));
    }
    edit.append(pastedRow(edit.thisTurn(), piety::Notice{}, {{MessageKind::Sided, static_cast<int>(*shown)}}));
}

/// Once the messages have ruled out the other sides, the starting hero's is known.
void settleAlignment(GameEdit& edit)
{
    piety::Hero& hero = edit.ledger.hero;
    if (!hero.unknown.has(Unknown::Alignment) || std::ranges::any_of(edit.ledger.rows, converts)) {
        return;
    }
    const Alignment first = edit.known().worlds().front().state.alignment;
    if (!edit.mayBe([first](const piety::State& state) { return state.alignment != first; })) {
        hero.alignment = first;
        hero.unknown.remove(Unknown::Alignment);
    }
}

/// In a game whose gods are not covered, only the hero's side and the pack are followed.
void writeWithoutGods(GameEdit& edit)
{
    const View& view = edit.view;
    edit.findings.godsNotCovered = edit.findings.godsNotCovered || view.tellsOfGods();
    if (view.identity.alignment && edit.ledger.rows.isEmpty()) {
        edit.ledger.hero.alignment = *view.identity.alignment;
        edit.ledger.hero.unknown.remove(Unknown::Alignment);
    }
    if (!view.isOldPage) {
        PackFollower(edit).followTo(view.sentences.size());
        seePack(edit.state, view);
    }
}

} // namespace

void writeLedger(GameEdit& edit)
{
    const View& view = edit.view;
    if (!edit.game.coversPrayer()
        || (edit.game.knownVersion() == GameVersion::NetHack322 && edit.ledger.rows.isEmpty())) {
        writeWithoutGods(edit);
        return;
    }
    forgetAcrossGap(edit);
    if (!view.isOldPage) {
        nameHiddenOffering(edit, edit.packBefore);
        followLevel(edit);
    }
    learnPantheon(edit);

    Events events = scanEvents(edit);
    learnStartingHero(edit, events.rows);
    tallyKills(edit, events.rows, mayRepeatLedger(edit));
    doubtRepeats(edit, events.rows);
    settleDoubts(edit, events.rows);
    const std::optional<piety::Place> arrival = takeArrival(events.rows);
    addEvents(edit, events.rows);

    if (!view.isOldPage) {
        writePack(edit);
        writeAlignment(edit);
        writePlace(edit, arrival, events.altarProof);
        writeNotices(edit);
        settleAlignment(edit);
    }
}

} // namespace yendor::read
