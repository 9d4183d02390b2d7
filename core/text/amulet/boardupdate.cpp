#include "core/text/amulet/boardupdate.h"

#include "core/amulet/catalogue.h"

#include <algorithm>

namespace yendor::amulet {
namespace {

bool belongsOnBoard(const Mention& mention)
{
    if (mention.looksLikeYendor) {
        return false;
    }
    return mention.identity ? isOrdinary(*mention.identity) : mention.appearance || !mention.called.isEmpty();
}

/// The discoveries list is read first, wherever it stands, since it says what the labels elsewhere hide.
Board withDiscoveries(Board board, const QList<Mention>& mentions)
{
    for (const Mention& mention : mentions) {
        if (mention.isDiscovery && mention.appearance && belongsOnBoard(mention)) {
            if (!mention.called.isEmpty()) {
                board.labels.insert(*mention.appearance, mention.called);
            }
            if (mention.identity) {
                board.identify({mention.appearance}, *mention.identity);
            }
        }
    }
    for (const Appearance appearance : board.labels.keys()) {
        if (const QString label = board.labels.value(appearance); board.labels.keys(label).size() == 1) {
            board.resolve(label, appearance);
        }
    }
    return board;
}

/// The look of a mention as far as the board settles it. A label that two appearances share settles nothing.
Look settledLook(const Mention& mention, const Board& board)
{
    if (mention.appearance) {
        return {mention.appearance};
    }
    if (mention.identity) {
        const auto identity = std::ranges::find(board.identities, *mention.identity, &Identity::kind);
        return identity == board.identities.end() ? Look{} : identity->look;
    }
    const QList<Appearance> labelled = board.labels.keys(mention.called);
    return labelled.size() == 1 ? Look{labelled.first()} : Look{.label = mention.called};
}

bool isAbout(const Riddle& riddle, const Mention& mention)
{
    return !mention.appearance && riddle.kind == mention.identity && (riddle.kind || riddle.label == mention.called);
}

/// What the board has under the mention's letter, unless the text shows that look still in use for something else.
Look guessFromLetter(const Mention& mention, const Board& board, const QList<Look>& stillShown)
{
    const auto same = std::find_if(board.amulets.rbegin(), board.amulets.rend(), [&](const Specimen& specimen) {
        return !mention.letter.isNull() && specimen.letter == mention.letter;
    });
    if (same == board.amulets.rend() || stillShown.contains(same->look) || board.identityOf(same->look)
        || (!mention.identity && !same->look.appearance)) {
        return {};
    }
    return same->look;
}

bool statusesAgree(Buc recorded, Buc shown)
{
    return recorded == shown || recorded == Buc::Unknown || shown == Buc::Unknown
           || (recorded == Buc::Noncursed && shown != Buc::Cursed);
}

/// The places on the board of the amulets that a mention could be.
QList<qsizetype> candidatesFor(const Mention& mention, const Look& look, const Board& board)
{
    const bool lettered = !mention.letter.isNull();
    QList<qsizetype> likely;
    QList<qsizetype> possible;
    for (qsizetype index = 0; index < board.amulets.size(); ++index) {
        const Specimen& specimen = board.amulets[index];
        if (specimen.look != look) {
            continue;
        }
        if (lettered && specimen.letter == mention.letter) {
            return {index};
        }
        // The game would show a status that an altar has revealed, so a line without one is of another amulet.
        const bool revealed = specimen.status() == Buc::Uncursed || specimen.status() == Buc::Blessed;
        const bool other = lettered && (!specimen.letter.isNull() || (revealed && mention.buc == Buc::Unknown));
        const bool namesAgree = specimen.named.isEmpty() || mention.named.isEmpty() || specimen.named == mention.named;
        if (!other && namesAgree && statusesAgree(specimen.status(), mention.buc)) {
            const bool alike = specimen.status() == mention.buc && specimen.named == mention.named;
            (alike ? likely : possible) << index;
        }
    }
    return likely.isEmpty() ? possible : likely.first(1);
}

void updateSpecimen(Specimen& specimen, const Mention& mention)
{
    if (!mention.letter.isNull()) {
        specimen.letter = mention.letter;
    }
    if (!mention.named.isEmpty()) {
        specimen.named = mention.named;
    }
    if (mention.buc != Buc::Unknown && mention.buc != specimen.status()) {
        if (!specimen.changedTo && statusesAgree(specimen.found, mention.buc)) {
            specimen.found = mention.buc;
        } else {
            specimen.changedTo = mention.buc == specimen.found ? std::nullopt : std::optional(mention.buc);
        }
    }
    if (mention.quote) {
        specimen.record({Sign::ShopPriceSeen});
    }
}

Uptake takeItem(Board& board, const Mention& mention, const Look& look)
{
    const QList<qsizetype> candidates = candidatesFor(mention, look, board);
    if (candidates.size() > 1 && mention.letter.isNull()) {
        return mention.buc == Buc::Unknown ? Uptake::AlreadyKnown : Uptake::Ambiguous;
    }
    if (candidates.isEmpty()) {
        if (board.amulets.size() >= Board::mostAmulets) {
            return Uptake::BoardFull;
        }
        updateSpecimen(board.amulets.emplaceBack(Specimen{look}), mention);
        return Uptake::Added;
    }
    Specimen& specimen = board.amulets[candidates.first()];
    const Specimen before = specimen;
    updateSpecimen(specimen, mention);
    return specimen == before ? Uptake::AlreadyKnown : Uptake::Updated;
}

Uptake takeIdentity(Board& board, const Mention& mention, const Look& look)
{
    const QList<Identity> before = board.identities;
    board.identify(look, *mention.identity);
    const bool changed = amuletListedAs(mention, board) && takeItem(board, mention, look) == Uptake::Updated;
    if (board.identities != before) {
        return Uptake::Added;
    }
    return changed ? Uptake::Updated : Uptake::AlreadyKnown;
}

Uptake uptakeOfDiscovery(const Mention& mention, const Board& before)
{
    const bool newLabel = !mention.called.isEmpty() && before.labels.value(*mention.appearance) != mention.called;
    const bool newIdentity = mention.identity && before.identityOf({mention.appearance}) != mention.identity;
    return newLabel || newIdentity ? Uptake::Added : Uptake::AlreadyKnown;
}

} // namespace

QList<Riddle> riddlesIn(const QList<Mention>& mentions, const Board& board)
{
    const Board informed = withDiscoveries(board, mentions);
    QList<Look> stillShown;
    for (const Mention& mention : mentions) {
        if (const Look look{mention.appearance}; mention.appearance && !stillShown.contains(look)) {
            stillShown << look;
        }
    }

    // No game has more labels than appearances; any beyond that are simply left hidden.
    constexpr qsizetype mostRiddles = 2 * std::ssize(valuesOf<Appearance>());
    QList<Riddle> riddles;
    for (const Mention& mention : mentions) {
        const Look look = belongsOnBoard(mention) ? settledLook(mention, informed) : Look{Appearance{}};
        const bool identifiedAlready =
            mention.identity && std::ranges::count(informed.identities, *mention.identity, &Identity::kind) > 0;
        if (look.appearance || identifiedAlready || (mention.identity && informed.amulets.isEmpty())) {
            continue;
        }
        auto riddle = std::ranges::find_if(riddles, [&](const Riddle& asked) { return isAbout(asked, mention); });
        if (riddle == riddles.end()) {
            if (riddles.size() == mostRiddles) {
                break;
            }
            riddle = riddles.insert(riddle, {look.label, mention.identity});
        }
        if (riddle->answer.isBlank()) {
            riddle->answer = guessFromLetter(mention, informed, stillShown);
            if (!riddle->answer.isBlank()) {
                stillShown << riddle->answer;
            }
        }
    }
    return riddles;
}

BoardUpdate updatedBoard(const Board& board, const QList<Mention>& mentions, const QList<Riddle>& riddles)
{
    BoardUpdate update{withDiscoveries(board, mentions)};
    for (const Mention& mention : mentions) {
        if (!belongsOnBoard(mention)) {
            update.uptakes << Uptake::NotForBoard;
            continue;
        }
        if (mention.isDiscovery) {
            update.uptakes << uptakeOfDiscovery(mention, board);
            continue;
        }
        Look look = settledLook(mention, update.board);
        const auto riddle = std::ranges::find_if(riddles, [&](const Riddle& asked) { return isAbout(asked, mention); });
        if (riddle != riddles.end() && !riddle->answer.isBlank()) {
            look = riddle->answer;
            if (!riddle->kind && look.appearance) {
                update.board.resolve(riddle->label, *look.appearance);
            }
        }
        update.uptakes << (mention.identity ? takeIdentity(update.board, mention, look)
                                            : takeItem(update.board, mention, look));
    }
    return update;
}

std::optional<qsizetype> amuletListedAs(const Mention& mention, const Board& board)
{
    const Look look = settledLook(mention, board);
    const auto listed = std::ranges::find_if(board.amulets, [&](const Specimen& specimen) {
        return specimen.look == look && !mention.letter.isNull() && specimen.letter == mention.letter;
    });
    return listed == board.amulets.end() ? std::nullopt : std::optional(listed - board.amulets.begin());
}

QList<Version> versionsFitting(const QList<Mention>& mentions)
{
    QList<Version> versions;
    std::ranges::copy_if(valuesOf<Version>(), std::back_inserter(versions), [&](Version version) {
        return std::ranges::all_of(mentions, [version](const Mention& mention) {
            return (!mention.appearance || exists(*mention.appearance, version))
                   && (!mention.identity || exists(*mention.identity, version));
        });
    });
    return versions;
}

} // namespace yendor::amulet
