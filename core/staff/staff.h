#pragma once

#include "core/common/enumkeys.h"

#include <algorithm>
#include <optional>

/// The wizard staff of SmileyByte's patch for NetHack 3.4.2. The patch's code is lost, so these rules follow its notes.
namespace yendor::staff {

/// What a full recharge takes off the cap: 10 in the notes' worked examples, 5 in their formula.
enum class Reading { Examples, Formula };

constexpr auto enumKeys(Reading)
{
    return std::array{"examples", "formula"};
}

[[nodiscard]] constexpr int rechargePenalty(Reading reading)
{
    return reading == Reading::Examples ? 10 : 5;
}

inline constexpr int capacity = 500;
inline constexpr int mostRecharges = 7;
/// An enchantment is a signed byte, but scrolls can bring one no higher than this without risk.
inline constexpr int usualEnchantment = 7;
inline constexpr int leastEnchantment = -128;
inline constexpr int mostEnchantment = 127;

/// All that decides how a staff behaves, whatever it holds.
struct Staff {
    int enchantment = 0;
    int recharges = 0;
    Reading reading = Reading::Examples;

    /// The share of the hero's energy that an apply takes.
    [[nodiscard]] constexpr int sharePercent() const { return 10 * std::clamp(9 - enchantment, 0, 10); }

    /// The most that an apply takes.
    [[nodiscard]] constexpr int cap() const
    {
        return std::max(0, 100 - 10 * enchantment - rechargePenalty(reading) * recharges);
    }

    [[nodiscard]] constexpr int absorbed(qint64 energy) const
    {
        return static_cast<int>(std::min<qint64>(std::min<qint64>(energy, 1'000'000) * sharePercent() / 100, cap()));
    }

    /// The least energy at which an apply takes `amount`, which is 1 or more; nothing if no energy will do.
    [[nodiscard]] constexpr std::optional<int> energyToAbsorb(int amount) const
    {
        if (amount > cap() || sharePercent() == 0) {
            return std::nullopt;
        }
        return (100 * amount + sharePercent() - 1) / sharePercent();
    }

    /// The least energy at which an apply overflows a staff that holds `stored`; nothing if none does.
    [[nodiscard]] constexpr std::optional<int> energyToOverflow(int stored) const
    {
        return energyToAbsorb(capacity - stored + 1);
    }

    /// A use leaks when more turns than this have gone by since the last.
    [[nodiscard]] constexpr int idleLimit() const { return 300 - 50 * size(); }
    /// Whether even a use on the very next turn leaks.
    [[nodiscard]] constexpr bool alwaysLeaks() const { return idleLimit() < 1; }
    [[nodiscard]] constexpr int leakPercent() const { return std::min(100, 10 * (size() + 1)); }
    [[nodiscard]] constexpr int loss(qint64 stored) const { return static_cast<int>(stored * leakPercent() / 100); }
    [[nodiscard]] constexpr int afterLeak(qint64 stored) const { return static_cast<int>(stored) - loss(stored); }

    /// The extra damage of a blow, and the stored energy that it uses.
    [[nodiscard]] constexpr int meleeBonus() const { return std::max(enchantment, 0) + 1; }

    [[nodiscard]] constexpr int size() const { return std::max(enchantment, -enchantment); }

    /// The same staff after one more overflow.
    [[nodiscard]] constexpr Staff overflowed() const
    {
        return {enchantment, std::min(recharges + 1, mostRecharges), reading};
    }

    /// What one more overflow takes off the cap for good.
    [[nodiscard]] constexpr int overflowCost() const { return cap() - overflowed().cap(); }

    /// The same staff by the other reading of the notes.
    [[nodiscard]] constexpr Staff reread() const
    {
        return {enchantment, recharges, reading == Reading::Examples ? Reading::Formula : Reading::Examples};
    }

    friend constexpr bool operator==(Staff, Staff) = default;
};

/// Blows that a full staff adds damage to, struck one a turn.
[[nodiscard]] constexpr int blowsWhenFull(Staff staff)
{
    int blows = 0;
    for (int stored = capacity; stored > 0; stored -= staff.meleeBonus()) {
        stored = staff.alwaysLeaks() ? staff.afterLeak(stored) : stored;
        blows += stored > 0 ? 1 : 0;
    }
    return blows;
}

/// Where charging levels off for a staff that always leaks, however much energy the hero has.
[[nodiscard]] constexpr int mostHeld(Staff staff)
{
    const int gain = staff.absorbed(qint64{capacity} * 10);
    if (gain > 0 && !staff.alwaysLeaks()) {
        return capacity;
    }
    int stored = 0;
    while (stored < capacity && gain > staff.loss(stored)) {
        stored = staff.afterLeak(stored) + gain;
    }
    return std::min(stored, capacity);
}

} // namespace yendor::staff
