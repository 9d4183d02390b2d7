#pragma once

#include <QObject>

namespace yendor::read {
Q_NAMESPACE

/// What a sentence or a window's line tells, whatever its wording. The wordings are in resources/data/facts.tsv.
enum class FactKind {
    /// A message of piety's own tables, which the ledger's rows can hold. See Fact::message.
    Message,

    // The hero's deeds and standing
    Kill,

    // The pack and the floor
    SeenHere,

    // Places
    AltarHere,

    // Troubles
    /// A major trouble that the status line may not show. The value names it.
    TroubleBegins,
    TroubleEnds,

    // The start and the end of a game
    Death,
};
Q_ENUM_NS(FactKind)

} // namespace yendor::read
