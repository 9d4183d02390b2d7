#pragma once

#include "core/piety/ledger/ledger.h"
#include "core/read/frame/frame.h"

#include <QMap>

namespace yendor::read {

/// What a screen shows of the pack.
struct Inventory {
    QMap<QChar, QString> names{};
    /// It is all there, so what it lacks is not carried.
    bool whole = false;
    QList<qsizetype> usedLines{};

    [[nodiscard]] std::optional<int> gold() const;
    [[nodiscard]] QList<piety::Stock> edibles() const;
};

/// Empty if there is none, or if its lines cannot be told from those of a menu.
[[nodiscard]] Inventory inventoryIn(const Frame& screen);

/// What an item's name shows of its bearing on luck.
enum class LuckClue { None, GrayStone, Untested, Blessed, Uncursed, Cursed };

[[nodiscard]] LuckClue luckClueIn(const QString& name);
/// The row that says that such a luck item is carried.
[[nodiscard]] piety::Row carryingRow(LuckClue clue, Range turns);

} // namespace yendor::read
