#pragma once

#include "core/amulet/board.h"
#include "core/common/gameversion.h"
#include "core/read/facts/amuletmentions.h"

/// From the amulets that a text mentions to the board.
namespace yendor::amulet {

/// An appearance that the text hides: behind a label, or behind the true name of an identified type.
struct HiddenAppearance {
    /// Empty for an identified type.
    QString label{};
    std::optional<Kind> kind{};
    /// The answer: at first a guess from the inventory letter, then the player's. Blank for none of the board's.
    Look answer{};
};

/// What neither the text's discoveries nor the board settle, for the player to answer. Each is listed once.
[[nodiscard]] QList<HiddenAppearance> hiddenAppearancesIn(const QList<Mention>& mentions, Board board);

/// One thing that the messages or the pack said of an amulet.
struct AmuletFinding {
    enum class What { PutOn, TakenOff, Destroyed, Cursed, Showed };

    What what = What::Showed;
    /// Its place in Board::amulets.
    qsizetype amulet = 0;
    /// For `Showed`.
    Sign sign = Sign::WornNoMessage;

    friend bool operator==(const AmuletFinding&, const AmuletFinding&) = default;
};

/// What a mention did to the board.
enum class MergeResult {
    Added,
    Updated,
    AlreadyKnown,
    /// It fits several amulets on the board, or several messages fit one, and so it was given to none.
    Ambiguous,
    /// It has no shuffled appearance to identify, or has never been seen.
    NotForBoard,
    BoardFull,
};

/// Adds what the mentions show. An amulet already on the board is recognised by its look with its letter, or else its
/// name and status, so the same text adds nothing the second time. Gives a result for each.
QList<MergeResult> mergeMentions(Board& board, const QList<Mention>& mentions,
                                 const QList<HiddenAppearance>& hiddenAppearances);

/// Where the amulet that an inventory line lists stands in Board::amulets, once the board has been updated.
[[nodiscard]] std::optional<qsizetype> amuletListedAs(const Mention& mention, const Board& board);

/// The places in Board::amulets of those that an Ambiguous mention could be, for the player to choose from.
[[nodiscard]] QList<qsizetype> amuletsFitting(const Mention& mention, const Board& board);
/// Gives an amulet what a mention says of it.
void creditMention(Specimen& specimen, const Mention& mention);

/// The look of a mention as far as the board settles it. Blank for one that has no place there.
/// An identified type whose appearance is not known has a look of its own.
[[nodiscard]] Look lookOf(const Mention& mention, const Board& board);

} // namespace yendor::amulet
