#pragma once

#include "ui/piety/scope.h"
#include "ui/tables/tablemodel.h"

namespace yendor::ui::pietypage {

/// A table to search, with an explanation of each row.
struct Lookup {
    struct Entry {
        /// The first is what is searched.
        TableModel::Row cells;
        Advice advice;
        QStringList working{};
    };

    /// Said while nothing is selected.
    Advice introduction;
    QList<Column> columns{};
    QList<Entry> entries{};
};

/// NetHack's offerings, and FIQHack's.
[[nodiscard]] Lookup corpseLookup(const State& hero);
[[nodiscard]] Lookup offeringLookup(const State& hero, Rules rules);
[[nodiscard]] Lookup priestLookup(GameVersion version, Range level);
[[nodiscard]] Lookup messageLookup(const State& hero, GameVersions versions);

/// The enlightenment messages, highest first, with the hero's place marked.
[[nodiscard]] QList<TableModel::Row> ladderRows(const State& hero, Rules rules);
[[nodiscard]] QList<TableModel::Row> thresholdRows(const State& hero);

} // namespace yendor::ui::pietypage
