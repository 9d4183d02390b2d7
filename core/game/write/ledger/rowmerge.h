#pragma once

#include "core/piety/ledger/ledger.h"

/// Puts the events of a text into a ledger, each once and in its place. News is appended. Only rows that the player
/// typed, and text that goes back over turns already read, call for a merge.
namespace yendor::read {

/// A row as text gives it, on a turn or between two.
[[nodiscard]] piety::Row pastedRow(Range turns, piety::Event event, piety::Messages seen = {});
void setTurns(piety::Row& row, Range turns);

/// The index of the last row that has messages, or -1.
[[nodiscard]] qsizetype lastHeardRow(const piety::Rows& rows);
/// The same for the last offering.
[[nodiscard]] qsizetype lastOfferingRow(const piety::Rows& rows);

/// How a row that was read stands to a ledger.
enum class RowStatus {
    New,
    /// The ledger has it already.
    Repeated,
    /// The ledger ends with the start of this event.
    Completes,
    /// It is not in the ledger, but happened before the ledger's last row.
    Earlier,
};

struct FoundRow {
    /// How its sentences stand to those read before.
    enum class Age {
        /// They are older, and the ledger may or may not have the event.
        Earlier,
        /// They were read before, so if the ledger lacks the event, the player has deleted it.
        Read,
        New,
    };

    piety::Row row{};
    Age age = Age::New;
};

/// `textEnds` is the last turn of an older page of the history; a text that reaches the present has none. Gives one
/// status for each row found. Throws InputError past the limit on events.
QList<RowStatus> mergeRows(piety::Ledger& ledger, const QList<FoundRow>& found, std::optional<int> textEnds = {});

} // namespace yendor::read
