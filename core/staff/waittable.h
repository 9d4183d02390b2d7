#pragma once

#include "core/staff/hero.h"

#include <map>
#include <vector>

namespace yendor::staff {

/// All that the wait for the next apply depends on. Energies are counted from what the hero has at its start.
struct WaitTerms {
    /// The gain at which the hero applies.
    qint64 toReady = 0;
    /// The gain from which an apply would overflow, and so is put off until a leak is due.
    qint64 toOverflow = Range::endless;
    /// The gain at which energy is full.
    qint64 toFull = 0;
    int untilTick = 1;
    /// Turns on which an apply does not leak.
    int quietTurns = 0;

    friend auto operator<=>(const WaitTerms&, const WaitTerms&) = default;
};

/// One way in which a wait can end.
struct WaitEnd {
    int gain = 0;
    bool leaks = false;
    /// `chances[i]` is the chance of ending this way after `firstTurn + i * period` turns.
    int firstTurn = 1;
    std::vector<double> chances{};
    /// Their sum, and the sum of each times its turns.
    double chance = 0;
    double weightedTurns = 0;
};

/// The odds of the waits between applies. They hardly depend on the charge, so few are needed, and each is kept.
class WaitTable
{
public:
    explicit WaitTable(Regeneration regeneration)
        : m_regeneration(regeneration)
    {
    }

    /// Likeliest first. What is missing from a total of 1 lies past the horizon. Valid as long as the table.
    [[nodiscard]] const std::vector<WaitEnd>& ends(WaitTerms terms);

private:
    [[nodiscard]] std::vector<WaitEnd> walk(const WaitTerms& terms) const;

    Regeneration m_regeneration;
    std::map<WaitTerms, std::vector<WaitEnd>> m_known;
};

} // namespace yendor::staff
