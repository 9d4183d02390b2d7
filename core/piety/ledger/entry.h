#pragma once

#include "core/piety/ledger/tracker.h"

/// From what the player types to the ledger's rows.
namespace yendor::piety {

/// An event on the current turn. An offering needs an altar, so with none named it is made on the hero's own, and a
/// Move comes first.
[[nodiscard]] QList<Row> typedRows(const Knowledge& now, Row row);
/// Steps of a plan, which are made on the hero's own altar wherever they stand now.
[[nodiscard]] QList<Row> plannedRows(const Knowledge& now, const QList<Offering>& steps);

/// Appends them. A Move takes the place of the starting hero's, or of one that led to nothing.
void enter(Ledger& ledger, const QList<Row>& rows);

/// What an offering is worth on the hero's own altar, by the rules of their game.
[[nodiscard]] Appraisal appraisalFor(State hero, const Offering& offering, Rules rules);

/// What a typed event would do.
struct EntryPreview {
    State before{};
    Row row{};
    RowResult result{};
    /// It takes the hero to be on their own altar, though none was named.
    bool assumesOwnAltar = false;
};

/// A prayer is held to the same test as in prayerVerdict().
[[nodiscard]] EntryPreview previewOf(const Ledger& ledger, const Knowledge& now, const Row& row);

} // namespace yendor::piety
