#pragma once

#include "core/piety/model/offering.h"

namespace yendor::piety {

/// The same thing, whatever the age or condition of a corpse.
[[nodiscard]] bool isSameKind(const Offering& a, const Offering& b);

/// A stack of food or corpses that the hero has.
struct Stock {
    Offering offering{};
    int count = 1;
    /// How many of them are not to be offered.
    int keep = 0;
    /// The turn on which a corpse had the age given.
    int asOf = 1;

    /// The offering with the age that it has on a later turn.
    [[nodiscard]] Offering on(qint64 turn) const;

    friend bool operator==(const Stock&, const Stock&) = default;
};

struct Pack {
    QList<Stock> items{};
    int gold = 0;
    int goldToKeep = 0;

    [[nodiscard]] qsizetype itemCount() const;
    /// Joins a stack of the same thing if there is one, and gives its index. Throws InputError past the limit on items.
    qsizetype add(const Stock& stock);
    /// Throws InputError past the limit on items.
    void replace(qsizetype index, Stock stock);
    /// Marks as kept what a hero should not be told to give up: lizards, lichens and two rations' worth of food.
    /// Stacks of a kind that `before` has keep the marks that they had there.
    void keepProvisions(const Pack& before);
    /// Replaces the stacks with those seen on a turn. What is kept stays so, and a corpse is no younger than it was.
    void restock(const QList<Stock>& seen, int turn);
    /// Takes out what was offered on a turn, if the pack has it.
    void remove(const Offering& offering, qint64 turn);

    friend bool operator==(const Pack&, const Pack&) = default;
};

} // namespace yendor::piety
