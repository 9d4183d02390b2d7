#pragma once

#include "core/game/findings.h"
#include "core/game/game.h"
#include "core/game/write/ledger/rowmerge.h"
#include "core/game/write/view.h"
#include "core/piety/ledger/tracker.h"
#include "core/piety/rules/prayer.h"

namespace yendor::read {

/// What the writers of one frame share.
struct GameEdit {
    Game& game;
    const View& view;
    /// Of all the text so far.
    Findings& findings;
    /// It goes by the game's own rules.
    piety::Replayer& replayer;
    piety::Ledger& ledger = game.piety;
    ReaderState& state = game.reader;
    /// As the frame found them.
    Inventory packBefore = state.inventory;
    QList<Carried> onAltarBefore = state.offerable.onAltar;
    piety::Trouble troubleBefore = ledger.trouble;
    qsizetype rowsFoundBefore = findings.rows.size();

    /// What is known after the ledger's last row.
    [[nodiscard]] const piety::Knowledge& known() { return replayer.afterRows(ledger); }

    /// Whether something may be true of the hero, by that.
    template <typename Holds>
    [[nodiscard]] bool mayBe(Holds holds)
    {
        return std::ranges::any_of(known().worlds(), holds, &piety::World::state);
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

    /// A recording has shown the start of a prayer, and its answer is still due.
    [[nodiscard]] bool isAmidPrayer() const
    {
        const piety::Row* last =
            view.screen.allNew && view.screen.turn() && !ledger.rows.isEmpty() ? &ledger.rows.last() : nullptr;
        return last && std::holds_alternative<piety::Pray>(last->event) && !last->seen.isEmpty()
               && last->seen.last().kind <= piety::MessageKind::Shimmer
               && last->turns().most + piety::prayerTurns >= view.span.most;
    }

    void append(const piety::Row& row)
    {
        ledger.append(row);
        findings.rows << row;
    }
};

} // namespace yendor::read
