#pragma once

#include "core/common/range.h"

#include <QStringList>

namespace yendor::staff {

/// A spell of NetHack 3.4.3. Source: objects.c.
struct Spell {
    QString name;
    int level = 1;
    QString school;

    /// Source: spell.c, spelleffects().
    [[nodiscard]] int cost() const { return 5 * level; }
};

/// By level, then by name.
[[nodiscard]] const QList<Spell>& spells();
/// In the order of spells().
[[nodiscard]] const QStringList& spellNames();
/// The spell of this name, in any letter case; null if there is none.
[[nodiscard]] const Spell* findSpell(const QString& name);

/// What a cast costs in all. The Amulet of Yendor drains a further 1 to twice the cost, rolled at each attempt.
[[nodiscard]] constexpr Range castingCost(qint64 cost, bool amulet)
{
    return amulet ? Range{cost + 1, 3 * cost} : Range::exactly(cost);
}

} // namespace yendor::staff
