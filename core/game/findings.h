#pragma once

#include "core/game/status.h"
#include "core/game/write/amulets/boardupdate.h"
#include "core/piety/model/event.h"
#include "core/read/facts/variants.h"

namespace yendor {

/// What some text did to the game.
struct Findings {
    /// It is of another game, which has taken the place of the one that was open.
    bool newGame = false;
    /// Some of it is older than what was known, and was passed over.
    bool outdated = false;
    /// It comes from a variant whose rules the almanac lacks. If the variant is named, nothing was read.
    std::optional<read::Variant> variant{};
    /// It tells of a prayer or an offering in a game whose gods are not covered.
    bool godsNotCovered = false;
    /// The hero's figures that it showed.
    Status status{};

    /// The ledger's rows that it added or filled in, and the number of events that the ledger had already.
    QList<piety::Row> rows{};
    qsizetype repeats = 0;

    QList<amulet::Mention> mentions{};
    /// One for each mention.
    QList<amulet::MergeResult> mergeResults{};
    /// The appearances that it hides, each with the answer that was taken.
    QList<amulet::HiddenAppearance> hiddenAppearances{};
    QList<amulet::AmuletFinding> amuletFindings{};
    /// Signs that may have had another cause, for the player to confirm.
    QList<amulet::AmuletFinding> doubts{};

    /// The lines that were understood, counted from 0.
    QSet<qsizetype> usedLines{};
};

} // namespace yendor
