#include "core/game/write/boardupdate.h"

#include "core/amulet/catalogue.h"

#include <algorithm>
#include <map>
#include <set>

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

bool isAbout(const HiddenAppearance& hiddenAppearance, const Mention& mention)
{
    return !mention.appearance && hiddenAppearance.kind == mention.identity
           && (hiddenAppearance.kind || hiddenAppearance.label == mention.called);
}

/// Guesses a hidden appearance from the look that its inventory letter last had.
class LetterMemory
{
public:
    LetterMemory(const Board& board, const QList<Mention>& mentions)
    {
        for (const Specimen& specimen : board.amulets) {
            m_looks.insert(specimen.letter, {specimen.look, -1});
        }
        for (qsizetype index = 0; index < mentions.size(); ++index) {
            if (mentions[index].appearance && !mentions[index].isDiscovery) {
                m_lastShown.insert(*mentions[index].appearance, index);
            }
        }
    }

    void note(const Mention& mention, qsizetype index)
    {
        if (mention.appearance) {
            m_looks.insert(mention.letter, {{mention.appearance}, index});
        }
    }

    /// Blank if the text goes on to show that appearance, which then cannot be the hidden one.
    [[nodiscard]] Look guess(const Mention& mention, qsizetype index) const
    {
        if (mention.letter.isNull() || !m_looks.contains(mention.letter)) {
            return {};
        }
        const auto [look, notedAt] = m_looks.value(mention.letter);
        if (!look.appearance) {
            return mention.identity ? look : Look();
        }
        return m_lastShown.value(*look.appearance, -1) > (notedAt < 0 ? notedAt : index) ? Look() : look;
    }

private:
    /// With the index of the mention that showed it, or -1 for the board.
    QMap<QChar, std::pair<Look, qsizetype>> m_looks;
    QMap<Appearance, qsizetype> m_lastShown;
};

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
        if (lettered && specimen.letter == mention.letter) {
            return {index};
        }
        // The game would show a status that an altar has revealed, so a line without one is of another amulet.
        const bool revealed = specimen.status() == Buc::Uncursed || specimen.status() == Buc::Blessed;
        const bool forSale = mention.quote && mention.quote->side == Quote::Side::Buy;
        const bool owned =
            !specimen.letter.isNull() && !specimen.observations.contains(Observation{Sign::ShopPriceSeen});
        const bool other = (lettered && !specimen.letter.isNull()) || (forSale && owned)
                           || ((lettered || forSale || mention.underfoot) && revealed && mention.buc == Buc::Unknown);
        const bool namesAgree = specimen.named.isEmpty() || mention.named.isEmpty() || specimen.named == mention.named;
        if (!other && namesAgree && statusesAgree(specimen.status(), mention.buc)) {
            const bool alike = specimen.status() == mention.buc && specimen.named == mention.named;
            (alike ? likely : possible) << index;
        }
    }
    if (!likely.isEmpty()) {
        return likely.first(1);
    }
    return possible.isEmpty() ? gone : possible;
}

/// Finds the looks to which messages without letters give more than one curse status, as two amulets on an altar do.
class StatusTally
{
public:
    explicit StatusTally(const QList<Mention>& mentions)
    {
        for (const Mention& mention : mentions) {
            if (mention.letter.isNull() && mention.buc != Buc::Unknown) {
                m_statuses[{mention.appearance, mention.called}].insert(mention.buc);
            }
        }
    }

    [[nodiscard]] bool isContested(const Mention& mention) const
    {
        const auto found = m_statuses.find({mention.appearance, mention.called});
        return mention.letter.isNull() && mention.buc != Buc::Unknown && found != m_statuses.end()
               && found->second.size() > 1;
    }

private:
    std::map<std::pair<std::optional<Appearance>, QString>, std::set<Buc>> m_statuses;
};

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

MergeResult takeIdentity(Board& board, const Mention& mention, const Look& look)
{
    const QList<Identity> before = board.identities;
    board.identify(look, *mention.identity);
    const bool changed = amuletListedAs(mention, board) && takeItem(board, mention, look) == MergeResult::Updated;
    if (board.identities != before) {
        return MergeResult::Added;
    }
    return changed ? MergeResult::Updated : MergeResult::AlreadyKnown;
}

MergeResult mergeDiscovery(const Mention& mention, const Board& before)
{
    const bool newLabel = !mention.called.isEmpty() && before.labels.value(*mention.appearance) != mention.called;
    const bool newIdentity = mention.identity && before.identityOf({mention.appearance}) != mention.identity;
    return newLabel || newIdentity ? MergeResult::Added : MergeResult::AlreadyKnown;
}

} // namespace

QList<HiddenAppearance> hiddenAppearancesIn(const QList<Mention>& mentions, const Board& board)
{
    const Board informed = withDiscoveries(board, mentions);
    const bool othersAbout = !informed.amulets.isEmpty() || std::ranges::any_of(mentions, [](const Mention& mention) {
        return belongsOnBoard(mention) && !mention.identity && !mention.isDiscovery;
    });
    LetterMemory letters(informed, mentions);

    // No game has more labels than appearances; any beyond that are simply left hidden.
    constexpr qsizetype mostHidden = 2 * std::ssize(valuesOf<Appearance>());
    QList<HiddenAppearance> hiddenAppearances;
    for (qsizetype index = 0; index < mentions.size() && hiddenAppearances.size() < mostHidden; ++index) {
        const Mention& mention = mentions[index];
        letters.note(mention, index);
        if (!hidesAppearance(mention, informed, othersAbout)) {
            continue;
        }
        const Look guess = letters.guess(mention, index);
        const bool free =
            !informed.identityOf(guess) && std::ranges::count(hiddenAppearances, guess, &HiddenAppearance::answer) == 0;
        auto hiddenAppearance = std::ranges::find_if(
            hiddenAppearances, [&](const HiddenAppearance& asked) { return isAbout(asked, mention); });
        if (hiddenAppearance == hiddenAppearances.end()) {
            hiddenAppearance = hiddenAppearances.insert(
                hiddenAppearance, {mention.identity ? QString() : mention.called, mention.identity});
        }
        if (free && hiddenAppearance->answer.isBlank()) {
            hiddenAppearance->answer = guess;
        }
    }
    return hiddenAppearances;
}

BoardUpdate updatedBoard(const Board& board, const QList<Mention>& mentions,
                         const QList<HiddenAppearance>& hiddenAppearances)
{
    BoardUpdate update{withDiscoveries(board, mentions)};
    const StatusTally statuses(mentions);
    for (const Mention& mention : mentions) {
        if (!belongsOnBoard(mention)) {
            update.mergeResults << MergeResult::NotForBoard;
            continue;
        }
        if (mention.isDiscovery) {
            update.mergeResults << mergeDiscovery(mention, board);
            continue;
        }
        Look look = settledLook(mention, update.board);
        const auto hiddenAppearance = std::ranges::find_if(
            hiddenAppearances, [&](const HiddenAppearance& asked) { return isAbout(asked, mention); });
        if (hiddenAppearance != hiddenAppearances.end() && !hiddenAppearance->answer.isBlank()) {
            look = hiddenAppearance->answer;
            if (!hiddenAppearance->kind && look.appearance) {
                update.board.resolve(hiddenAppearance->label, *look.appearance);
            }
        }
        update.mergeResults << (mention.identity
                                    ? takeIdentity(update.board, mention, look)
                                    : takeItem(update.board, mention, look, statuses.isContested(mention)));
    }
    return update;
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

QList<GameVersion> versionsFitting(const QList<Mention>& mentions)
{
    QList<GameVersion> versions;
    std::ranges::copy_if(valuesOf<GameVersion>(), std::back_inserter(versions), [&](GameVersion version) {
        return std::ranges::all_of(mentions, [version](const Mention& mention) {
            return (!mention.appearance || exists(*mention.appearance, version))
                   && (!mention.identity || exists(*mention.identity, version));
        });
    });
    return versions;
}

} // namespace yendor::amulet
