#pragma once

#include "core/text/piety/pietyreader.h"

namespace yendor::text {

/// What a text proves by itself, with nothing assumed about the hero.
struct Deduction {
    /// The hero's god at the start of the text, and at its end, if it names them.
    std::optional<piety::God> firstGod{};
    std::optional<piety::God> god{};
    /// At the end of the text.
    Range piety{};
    Range timeout{};
};

[[nodiscard]] Deduction deduce(const PietyReading& reading);

/// How a row that was read stands to a ledger.
enum class Novelty {
    New,
    /// The ledger has it already.
    Repeated,
    /// The ledger ends with the start of this event.
    Completes,
    /// It is not in the ledger, but happened before the ledger's last row.
    Earlier,
};

/// One for each row of the reading.
[[nodiscard]] QList<Novelty> noveltyOf(const PietyReading& reading, const QList<piety::Row>& ledger);

} // namespace yendor::text
