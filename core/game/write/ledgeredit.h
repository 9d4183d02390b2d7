#pragma once

#include "core/game/write/ledger/rowmerge.h"
#include "core/game/write/readerstate.h"
#include "core/game/write/view.h"
#include "core/piety/ledger/tracker.h"

namespace yendor::read {

/// What a screen did to the ledger.
struct LedgerNews {
    /// The rows that it added or filled in.
    QList<piety::Row> rows{};
    /// The events that the ledger had already.
    qsizetype repeats = 0;
    QSet<qsizetype> usedLines{};
};

/// What the writers of one frame into the ledger share.
struct LedgerEdit {
    piety::Ledger& ledger;
    ReaderState& state;
    const View& view;
    /// It goes by the game's own rules.
    piety::Replayer& replayer;
    LedgerNews news{};

    /// What is known after the ledger's last row.
    [[nodiscard]] const piety::Knowledge& known()
    {
        if (!view.screen.allNew) {
            replayer.expectAnyLedger(); // a paste may fill in the past
        }
        return replayer.afterRows(ledger);
    }
    /// The screen's own turn, as far as that is known.
    [[nodiscard]] Range thisTurn() const { return view.screen.turn() ? Range::exactly(view.span.most) : view.span; }

    /// A recording shows the status between the messages of one offering, where it says nothing of how that ends.
    [[nodiscard]] bool isAmidOffering() const
    {
        const qsizetype last = view.screen.allNew && view.screen.turn() ? lastHeardRow(ledger.rows) : -1;
        return last >= 0 && std::holds_alternative<piety::Offer>(ledger.rows.at(last).event)
               && ledger.rows.at(last).turns().most >= view.span.most;
    }

    void append(const piety::Row& row)
    {
        ledger.append(row);
        news.rows << row;
    }
};

template <typename Holds>
bool inAnyWorld(const piety::Knowledge& knowledge, Holds holds)
{
    return std::ranges::any_of(knowledge.worlds(), holds, &piety::World::state);
}

} // namespace yendor::read
