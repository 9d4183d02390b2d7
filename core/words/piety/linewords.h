#pragma once

#include "core/piety/ledger/ledgerlines.h"
#include "core/words/piety/words.h"

namespace yendor::piety::words {

struct LineWords {
    /// "4,610", "by 4,610"; empty if it is not known.
    QString turn{};
    /// "Offered 14 corpses", "Odin gave you Mjollnir"
    QString title{};
    /// "luck 0 to 4", "answered"
    QString outcome{};
    Tone tone = Tone::Neutral;
    /// What the game said to its last row.
    QString said{};
};

[[nodiscard]] LineWords lineWords(const LedgerLine& line, const Ledger& ledger, const QList<RowResult>& results,
                                  Rules rules);

/// The latest gift, what the ledger holds, and the latest message that does not fit it.
[[nodiscard]] Advice ledgerAdvice(const QList<LedgerLine>& lines, const Ledger& ledger,
                                  const QList<RowResult>& results);

/// What a row's message disagrees with; empty if nothing.
[[nodiscard]] QString conflictText(qsizetype row, const QList<RowResult>& results);

} // namespace yendor::piety::words
