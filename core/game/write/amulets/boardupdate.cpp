#include "core/game/write/amulets/boardupdate.h"

#include "core/amulet/catalogue.h"

#include <QSet>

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
void addDiscoveries(Board& board, const QList<Mention>& mentions)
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
}

/// The look of a mention as far as the board settles it. A label that two appearances share settles nothing.
Look settledLook(const Mention& mention, const Board& board)
{
    if (mention.appearance) {
        return {mention.appearance};
    }
    if (mention.identity) {
        const auto identity = std::ranges::find(board.identities, *mention.identity, &Identity::kind);
        const bool isPlaced = identity != board.identities.end() && !identity->look.isBlank();
        return isPlaced ? identity->look : Look{.kind = mention.identity};
    }
    const QList<Appearance> labelled = board.labels.keys(mention.called);
    return labelled.size() == 1 ? Look{labelled.first()} : Look{.label = mention.called};
}

bool isAbout(const HiddenAppearance& hiddenAppearance, const Mention& mention)
{
    return !mention.appearance && hiddenAppearance.kind == mention.identity
           && (hiddenAppearance.kind || hiddenAppearance.label == mention.called);
}

/// Whether the player must be asked what a mention looked like. With no other amulet about, a type needs no look.
bool hidesAppearance(const Mention& mention, const Board& board, bool othersAbout)
{
    if (!belongsOnBoard(mention) || settledLook(mention, board).appearance) {
        return false;
    }
    return !mention.identity
           || (othersAbout && std::ranges::count(board.identities, *mention.identity, &Identity::kind) == 0);
}

bool statusesAgree(Buc recorded, Buc shown)
{
    return recorded == shown || recorded == Buc::Unknown || shown == Buc::Unknown
           || (recorded == Buc::Noncursed && shown != Buc::Cursed);
}

/// Only old text can name an amulet that is gone, and the one that took its letter must not inherit its status.
bool namesDestroyed(const Mention& mention, const Specimen& gone)
{
    const bool present = mention.isEntry || mention.underfoot || mention.quote;
    const bool fits = mention.buc == gone.status() || (mention.buc == Buc::Unknown && !present);
    return fits && (mention.letter.isNull() ? !present : gone.letter == mention.letter);
}

/// Whether nothing in a mention tells it from an amulet of the same look.
bool mayBe(const Mention& mention, const Specimen& specimen)
{
    const bool lettered = !mention.letter.isNull();
    // The game would show a status that an altar has revealed, so a line without one is of another amulet.
    const bool revealed = specimen.status() == Buc::Uncursed || specimen.status() == Buc::Blessed;
    const bool forSale = mention.quote && mention.quote->side == Quote::Side::Buy;
    const bool owned = !specimen.letter.isNull() && !specimen.observations.contains(Observation{Sign::ShopPriceSeen});
    const bool other = (lettered && specimen.isInPack()) || (forSale && owned)
                       || ((lettered || forSale || mention.underfoot) && revealed && mention.buc == Buc::Unknown);
    const bool namesAgree = specimen.named.isEmpty() || mention.named.isEmpty() || specimen.named == mention.named;
    return !other && namesAgree && statusesAgree(specimen.status(), mention.buc);
}

/// The places on the board of the amulets that a mention could be.
QList<qsizetype> candidatesFor(const Mention& mention, const Look& look, const Board& board)
{
    const bool lettered = !mention.letter.isNull();
    QList<qsizetype> likely;
    QList<qsizetype> possible;
    QList<qsizetype> gone;
    for (qsizetype index = 0; index < board.amulets.size(); ++index) {
        const Specimen& specimen = board.amulets[index];
        if (specimen.look != look) {
            continue;
        }
        if (specimen.place == Place::Gone) {
            gone = namesDestroyed(mention, specimen) ? QList{index} : gone;
            continue;
        }
        if (lettered && specimen.letter == mention.letter && specimen.isInPack()) {
            return {index};
        }
        if (mayBe(mention, specimen)) {
            const bool alike = (specimen.status() == mention.buc && specimen.named == mention.named)
                               || (lettered && specimen.letter == mention.letter);
            (alike ? likely : possible) << index;
        }
    }
    if (!likely.isEmpty()) {
        return likely.first(1);
    }
    return possible.isEmpty() ? gone : possible;
}

MergeResult takeItem(Board& board, const Mention& mention, const Look& look, bool contested = false)
{
    const QList<qsizetype> candidates = candidatesFor(mention, look, board);
    if (contested && !candidates.isEmpty() && board.amulets[candidates.first()].status() != mention.buc) {
        return MergeResult::Ambiguous;
    }
    if (candidates.size() > 1 && mention.letter.isNull()) {
        return mention.buc == Buc::Unknown ? MergeResult::AlreadyKnown : MergeResult::Ambiguous;
    }
    if (candidates.isEmpty()) {
        if (board.amulets.size() >= Board::mostAmulets) {
            return MergeResult::BoardFull;
        }
        creditMention(board.amulets.emplaceBack(Specimen{look}), mention);
        return MergeResult::Added;
    }
    Specimen& specimen = board.amulets[candidates.first()];
    const Specimen before = specimen;
    creditMention(specimen, mention);
    return specimen == before ? MergeResult::AlreadyKnown : MergeResult::Updated;
}

/// Only one that is carried gets a row, since the type itself needs no identifying.
MergeResult takeIdentity(Board& board, const Mention& mention, const Look& look)
{
    const QList<Identity> before = board.identities;
    board.identify(look.kind ? Look() : look, *mention.identity);
    const MergeResult item = mention.letter.isNull() ? MergeResult::AlreadyKnown : takeItem(board, mention, look);
    return board.identities != before && item != MergeResult::BoardFull ? MergeResult::Added : item;
}

/// How a message with no letter names an amulet and its status.
QString wordsOf(const Mention& mention, Buc buc)
{
    return keyOf(buc) + u' ' + (mention.appearance ? keyOf(*mention.appearance) : u':' + mention.called);
}

MergeResult mergeDiscovery(const Mention& mention, const Board& before)
{
    const bool newLabel = !mention.called.isEmpty() && before.labels.value(*mention.appearance) != mention.called;
    const bool newIdentity = mention.identity && before.identityOf({mention.appearance}) != mention.identity;
    return newLabel || newIdentity ? MergeResult::Added : MergeResult::AlreadyKnown;
}

} // namespace

QList<HiddenAppearance> hiddenAppearancesIn(const QList<Mention>& mentions, Board board)
{
    addDiscoveries(board, mentions);
    const bool othersAbout = !board.amulets.isEmpty() || std::ranges::any_of(mentions, [](const Mention& mention) {
        return belongsOnBoard(mention) && !mention.identity && !mention.isDiscovery;
    });
    // The guess is the look that the letter last had. An appearance that is shown after that cannot be the hidden one.
    QMap<Appearance, qsizetype> lastShown;
    for (qsizetype index = 0; index < mentions.size(); ++index) {
        if (mentions[index].appearance && !mentions[index].isDiscovery) {
            lastShown.insert(*mentions[index].appearance, index);
        }
    }
    QMap<QChar, Look> guesses;
    for (const Specimen& one : std::as_const(board.amulets)) {
        if (one.isInPack() && !(one.look.appearance && lastShown.contains(*one.look.appearance))) {
            guesses.insert(one.letter, one.look);
        }
    }

    // No game has more labels than appearances; any beyond that are simply left hidden.
    constexpr qsizetype mostHidden = 2 * std::ssize(valuesOf<Appearance>());
    QList<HiddenAppearance> hidden;
    for (qsizetype index = 0; index < mentions.size() && hidden.size() < mostHidden; ++index) {
        const Mention& mention = mentions[index];
        if (mention.appearance) {
            guesses.insert(mention.letter, {mention.appearance});
        }
        if (!hidesAppearance(mention, board, othersAbout)) {
            continue;
        }
        const Look guess = mention.letter.isNull() ? Look() : guesses.value(mention.letter);
        const bool fits =
            guess.appearance ? lastShown.value(*guess.appearance, -1) < index : mention.identity.has_value();
        const bool isFree =
            !board.identityOf(guess) && std::ranges::count(hidden, guess, &HiddenAppearance::answer) == 0;
        auto asked = std::ranges::find_if(hidden, [&](const HiddenAppearance& each) { return isAbout(each, mention); });
        if (asked == hidden.end()) {
            asked = hidden.insert(asked, {mention.identity ? QString() : mention.called, mention.identity});
        }
        asked->answer = fits && isFree && asked->answer.isBlank() ? guess : asked->answer;
    }
    return hidden;
}

QList<MergeResult> mergeMentions(Board& board, const QList<Mention>& mentions,
                                 const QList<HiddenAppearance>& hiddenAppearances)
{
    const Board before = board;
    addDiscoveries(board, mentions);
    // Two amulets that look alike can show two statuses on an altar.
    QSet<QString> unlettered;
    for (const Mention& mention : mentions) {
        unlettered << (mention.letter.isNull() ? wordsOf(mention, mention.buc) : QString());
    }
    QList<MergeResult> results;
    for (const Mention& mention : mentions) {
        if (!belongsOnBoard(mention) || mention.isDiscovery) {
            results << (belongsOnBoard(mention) ? mergeDiscovery(mention, before) : MergeResult::NotForBoard);
            continue;
        }
        Look look = settledLook(mention, board);
        const auto asked = std::ranges::find_if(hiddenAppearances,
                                                [&](const HiddenAppearance& each) { return isAbout(each, mention); });
        if (asked != hiddenAppearances.end() && !asked->answer.isBlank()) {
            look = asked->answer;
            if (!asked->kind && look.appearance) {
                board.resolve(asked->label, *look.appearance);
            }
        }
        const bool isContested =
            mention.letter.isNull() && mention.buc != Buc::Unknown
            && std::ranges::any_of(std::array{Buc::Cursed, Buc::Uncursed, Buc::Blessed}, [&](Buc other) {
                   return other != mention.buc && unlettered.contains(wordsOf(mention, other));
               });
        results << (mention.identity ? takeIdentity(board, mention, look)
                                     : takeItem(board, mention, look, isContested));
    }
    return results;
}

std::optional<qsizetype> amuletListedAs(const Mention& mention, const Board& board)
{
    if (mention.letter.isNull()) {
        return std::nullopt;
    }
    const QList<qsizetype> candidates = candidatesFor(mention, settledLook(mention, board), board);
    const bool listed = !candidates.isEmpty() && board.amulets[candidates.first()].letter == mention.letter;
    return listed ? std::optional(candidates.first()) : std::nullopt;
}

void creditMention(Specimen& specimen, const Mention& mention)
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

QList<qsizetype> amuletsFitting(const Mention& mention, const Board& board)
{
    return candidatesFor(mention, settledLook(mention, board), board);
}

Look lookOf(const Mention& mention, const Board& board)
{
    return belongsOnBoard(mention) ? settledLook(mention, board) : Look();
}

} // namespace yendor::amulet
