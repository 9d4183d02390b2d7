#pragma once

#include "core/piety/ledger/ledger.h"
#include "core/piety/model/artifacts.h"

namespace yendor::piety {

struct RowResult;

/// One line of the ledger as a player reads it.
struct LedgerLine {
    /// One row, or a run of offerings that went as offerings usually do.
    QList<qsizetype> rows{};
    bool isGift = false;
    /// The gift, once its name has been seen.
    const nethack::Artifact* artifact = nullptr;

    [[nodiscard]] bool isRun() const { return rows.size() > 1; }
};

/// Oldest first. Rows that only keep the reader's books are left out, unless they disagree with an earlier one.
/// It goes on from the `lines` of a ledger whose first `sameRows` rows were the same.
[[nodiscard]] QList<LedgerLine> ledgerLines(const Rows& rows, const QList<RowResult>& results,
                                            QList<LedgerLine> lines = {}, qsizetype sameRows = 0);

} // namespace yendor::piety
