#pragma once

#include "core/piety/ledger/ledger.h"

#include <QSet>

namespace yendor::read {

/// What a piece of FIQHack's text says about piety.
struct PietyReading {
    piety::Rows rows{};
    /// The food and corpses of an inventory list.
    QList<piety::Stock> items{};
    std::optional<int> gold{};

    /// The latest turn that the text shows, unless messages of unknown turn come after it.
    std::optional<int> turn{};
    std::optional<int> level{};
    std::optional<piety::Role> role{};
    std::optional<piety::Race> race{};
    std::optional<Alignment> alignment{};
};

/// Reads message history, screens, attribute windows, inventories and dumplogs, as given by plainLines().
/// It is what GameReader makes of the text alone. Throws InputError past the limit on events.
[[nodiscard]] PietyReading readPiety(const QStringList& lines);

} // namespace yendor::read
